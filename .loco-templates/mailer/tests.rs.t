//! The mail "[[ mail.snake | replace(from="_", to=" ") ]]".

use valka::{context::ContextExt, models::[[ job.snake ]]::[[ job.pascal ]]};

use crate::support::TestApp;

#[tokio::test]
async fn it_greets_its_member_in_text_and_in_escaped_html() {
    let app = TestApp::new().await;
    let ana = app.member("Ana <3").await;
    let tx = app.ctx.begin().await.unwrap();
    tx.enqueue(&[[ job.pascal ]] { member_id: ana.id }).await.unwrap();
    tx.commit().await.unwrap();

    let sent = app.take_saved_mail().await;

    assert_eq!(sent.len(), 1);
    assert_eq!(sent[0].to, ana.email);
    assert!(sent[0].text.contains("Hola, Ana <3:"), "{}", sent[0].text);
    assert!(sent[0].html.contains("Ana &lt;3:"), "{}", sent[0].html);
}
