use crate::support::{server::Installation, training_stream::Acknowledged};

const ATHLETES: usize = 4;
const KILLS: usize = 3;
const COMPLETIONS_BETWEEN_KILLS: usize = 25;

#[tokio::test(flavor = "multi_thread")]
async fn after_sigkill_every_acknowledged_completion_is_there_with_exactly_fifty_points() {
    let club = Installation::new(&[]);
    let mut server = club.start().await;
    let mut athletes = Vec::new();
    for number in 0..ATHLETES {
        athletes.push(club.register(&format!("ana{number}@example.com")).await);
    }
    let acknowledged = Acknowledged::default();

    for _ in 0..KILLS {
        let streams: Vec<_> = athletes
            .iter()
            .map(|athlete| tokio::spawn(acknowledged.clone().train(athlete.clone())))
            .collect();
        acknowledged.wait_for_more(COMPLETIONS_BETWEEN_KILLS).await;
        drop(server);
        for stream in streams {
            stream.await.unwrap();
        }
        server = club.start().await;
    }

    let url = format!("sqlite:{}", club.path().join("data/valka.sqlite").display());
    let db = sea_orm::Database::connect(url).await.unwrap();
    acknowledged.assert_all_paid_once(&db).await;
}
