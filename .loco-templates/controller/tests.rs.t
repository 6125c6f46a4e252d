//! The routes under `[[ root ]]`. `access/` tests who may call them.

use crate::support::{TestApp[% if not is_page %], json[% endif %]};
[% for action in actions %]
[% set path = action.path | replace(from="{id}", to="1") %]

#[tokio::test]
async fn [[ action.name ]]_answers() {
    let app = TestApp::new().await;
    let ana = app.[% if guard.ability %]admin[% else %]member[% endif %]("Ana").await;

    [% if is_page %]
    let page = ana.get("[[ path ]]").await.page();

    assert!(page.contains("[[ title ]]</h1>"), "{page}");
    [% else %]
    let reply = ana.[[ action.verb ]]("[[ path ]]"[% if action.verb in ["post", "put"] %], json!({})[% endif %]).await;

    assert_eq!(reply.ok(), json!({}));
    [% endif %]
}
[% endfor %]
