use valka::settings::{Variables, club::Club};

use super::{between, structured};
use crate::support::TestApp;

#[tokio::test]
async fn a_club_that_gave_no_contact_data_shows_none() {
    let app = TestApp::new().await;
    let page = app.visitor().get("/calistenia-durazno").await.page();

    assert!(page.contains("lunes a viernes, de 08:00 a 21:00"));
    assert!(page.contains("14 años"));
    for absent in ["wa.me", "Abrir el mapa", "mailto:"] {
        assert!(!page.contains(absent), "{absent}");
    }
    assert!(
        structured(&page, "LocalBusiness")
            .get("telephone")
            .is_none()
    );
}

#[tokio::test]
async fn the_buttons_and_facts_come_from_the_settings() {
    let app = TestApp::with(&[
        ("VALKA_CLUB_PHONE", "+598 (99) 000-000"),
        ("VALKA_CLUB_MAP_URL", "https://maps.example/plaza"),
        ("VALKA_CLUB_ADDRESS", "Plaza </script><b>"),
        ("VALKA_CLUB_SCHEDULE", "Lunes 18:00; Sábados 10:00;"),
    ])
    .await;
    let page = app.visitor().get("/calistenia-durazno").await.page();

    let links = between(&page, "href=\"", "\"");
    assert!(links.contains(&"https://maps.example/plaza"));
    assert!(
        links
            .iter()
            .any(|link| link.starts_with("https://wa.me/59899000000?text=%C2%A1Hola%21%20Quiero"))
    );
    assert!(page.contains("<p>Lunes 18:00</p><p>Sábados 10:00</p>"));
    assert!(!page.contains("<b>"));
    let business = structured(&page, "LocalBusiness");
    assert_eq!(business["address"]["streetAddress"], "Plaza </script><b>");
}

#[test]
fn a_wrong_setting_is_refused_by_name() {
    for (name, value) in [
        ("VALKA_CLUB_PHONE", "099 000 000"),
        ("VALKA_CLUB_PHONE", "+598 llamame"),
        ("VALKA_CLUB_MAP_URL", "javascript:alert(1)"),
        ("VALKA_CLUB_EMAIL", "club"),
        ("VALKA_CLUB_MINIMUM_AGE", "catorce"),
    ] {
        let variables = Variables([(name.to_owned(), value.to_owned())].into());
        let refusal = Club::read(&variables).err().expect(value);
        assert!(refusal.to_string().contains(name));
    }
}
