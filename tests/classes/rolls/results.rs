//! Results that a coach logs, in the athlete's history.

use super::*;

impl Park {
    /// Gives the messages about what did not count.
    async fn log(&self, coach: &Client, results: Value) -> Value {
        let receipt = self.send(coach, json!({ "results": results })).await;
        each(&receipt["problems"], "message")
    }

    async fn workouts(&self) -> Value {
        self.ana.get("/api/workouts").await.ok()["workouts"].take()
    }

    /// Of each of Ana's workouts.
    async fn reps(&self) -> Value {
        let workouts = self.workouts().await;
        let workouts = workouts.as_array().unwrap().iter();
        workouts.map(|it| each(&it["sets"], "reps")).collect()
    }
}

#[tokio::test]
async fn results_are_one_workout_marked_as_the_coachs_with_its_records_and_steps() {
    let park = Park::new().await;
    let (ana, dario) = (&park.ana, &park.dario);
    let ladder_id = add_ladder(dario).await;
    let mut amrap = pull_ups(2, ana, &[8, 8], minute(30));
    amrap["score"] = json!({ "key": "300-1", "title": "AMRAP 5", "rounds": 2, "reps": 0 });
    let seen = |number, what: &str, value: Value| {
        let id = Uuid::from_u128(number);
        json!({ "id": id, "member_id": ana.id, what: value, "at": minute(40) })
    };
    let changes = json!({
        "results": [amrap, pull_ups(1, ana, &[9], minute(10))],
        "confirmations": [
            seen(3, "step", json!({ "ladder_id": ladder_id, "name": "Remo" })),
            seen(4, "record", json!({ "type": "Dominadas", "value": 9, "unit": "reps" })),
            seen(5, "step", json!({ "ladder_id": 999, "name": "Remo" })),
        ],
    });

    park.send(dario, changes.clone()).await;
    let receipt = park.send(dario, changes).await;

    assert_eq!(
        each(&receipt["problems"], "message"),
        json!(["Ana: Esa escalera ya no existe."])
    );
    let roll = &receipt["roll"];
    assert_eq!(
        each(&roll["results"], "coach_name"),
        json!(["Darío", "Darío"])
    );
    assert_eq!(
        each(&roll["confirmations"], "name"),
        json!(["Remo", "Dominadas"])
    );
    assert_eq!(park.presence().await, json!([true]), "she has a result");
    assert_eq!(park.reps().await, json!([[9, 8, 8]]));
    let workout = &park.workouts().await[0];
    let coach_mark = json!({ "class_id": park.class_id, "coach_names": ["Darío"] });
    assert_eq!(workout["coach_mark"], coach_mark);
    assert_eq!(workout["title"], "Barras");
    assert_eq!(workout["records"][0]["value"], 9.0);
    assert_eq!(workout["scores"][0]["rounds"], 2);
    let history = ana.get("/api/history").await.ok();
    assert_eq!(history["logbook"]["items"][0]["coach_mark"], coach_mark);
    assert_eq!(history["sessions_per_day"], json!({ "2026-03-02": 1 }));
    let entries = format!("/api/admin/athletes/{}/entries", ana.id);
    let entries = park.eva.get(&entries).await.ok();
    assert_eq!(entries["workouts"][0]["coach_mark"], coach_mark);
    let ladders = ana.get("/api/ladders").await.ok();
    assert_eq!(ladders["ladders"][0]["passed_steps_count"], 2);
    let told = ana.get("/api/notifications").await.text();
    assert_eq!(told.matches("Darío anotó tus resultados").count(), 1);
    let download = ana.get("/api/me/export").await.ok();
    assert_eq!(download["class_results"][0]["sets"][0]["reps"], 9);
    assert_eq!(download["attendances"][0]["is_present"], true);
    assert_eq!(each(&download["classes"], "title"), json!(["Barras"]));

    delete_account(dario).await;
    assert_eq!(
        park.workouts().await[0]["coach_mark"]["coach_names"],
        json!([])
    );
    assert_eq!(park.reps().await, json!([[9, 8, 8]]));
}

#[tokio::test]
async fn what_two_coaches_both_logged_counts_once_and_either_can_correct_it() {
    let park = Park::new().await;
    let (ana, dario, eva) = (&park.ana, &park.dario, &park.eva);
    let set = |number, reps: &[u32], at| pull_ups(number, ana, reps, minute(at));
    let darios = json!([set(1, &[8], 1), set(2, &[8], 2)]);
    let evas = json!([set(3, &[8], 11), set(4, &[8], 12), set(5, &[8], 13)]);

    assert_eq!(park.log(dario, darios.clone()).await, json!([]));
    let twice =
        "Ana: Otra persona del equipo ya había anotado ese mismo resultado, y cuenta una sola vez.";
    assert_eq!(park.log(eva, evas.clone()).await, json!([twice, twice]));
    assert_eq!(park.reps().await, json!([[8, 8, 8]]));
    let names = &park.workouts().await[0]["coach_mark"]["coach_names"];
    assert_eq!(*names, json!(["Darío", "Eva"]));

    park.log(dario, json!([set(2, &[7], 3)])).await;
    park.log(eva, json!([set(3, &[12], 20)])).await;
    park.log(eva, evas.clone()).await;
    park.log(dario, darios.clone()).await;
    assert_eq!(park.reps().await, json!([[12, 7, 8]]));

    park.log(dario, json!([set(1, &[], 21), set(6, &[], 23)]))
        .await;
    park.log(dario, json!([set(6, &[30], 22)])).await;
    assert_eq!(park.reps().await, json!([[7, 8]]));
    assert_eq!(
        each(&park.workouts().await[0]["records"], "value"),
        json!([8.0])
    );

    park.log(eva, json!([set(2, &[], 30), set(5, &[], 30)]))
        .await;
    park.log(eva, evas).await;
    park.log(dario, darios).await;
    assert_eq!(park.reps().await, json!([]));
    let told = ana.get("/api/notifications").await.text();
    assert!(!told.contains("anotó tus resultados"));
}

#[tokio::test]
async fn no_roll_reverts_the_athletes_correction_or_brings_back_what_they_deleted() {
    let park = Park::new().await;
    let (ana, dario) = (&park.ana, &park.dario);
    let set = |number, reps: &[u32], at| pull_ups(number, ana, reps, minute(at));
    let roll = json!([set(1, &[8], 1), set(2, &[6], 2)]);
    park.log(dario, roll.clone()).await;
    let workout = &park.workouts().await[0];
    let sets = json!({ "sets": set(0, &[9, 6], 0)["sets"] });
    let path = format!("/api/workouts/{}/sets", workout["id"]);
    ana.put(&path, sets).await.ok();

    assert_eq!(park.log(dario, roll.clone()).await, json!([]));
    let later = json!([set(1, &[7], 3), set(2, &[5], 4), set(3, &[4], 5)]);
    let hers = "Ana: Ya corrigió o borró ese resultado en su historial, y queda como lo dejó.";
    assert_eq!(park.log(dario, later).await, json!([hers]));
    assert_eq!(park.reps().await, json!([[9, 5, 4]]));

    ana.delete(workout["path"].as_str().unwrap()).await.ok();
    park.log(dario, roll).await;
    park.log(&park.eva, json!([set(4, &[4], 5)])).await;
    assert_eq!(
        park.log(dario, json!([set(3, &[3], 6)])).await,
        json!([hers])
    );
    assert_eq!(park.reps().await, json!([]));
    let receipt = park.send(dario, json!({})).await;
    assert_eq!(receipt["roll"]["results"], json!([]));

    park.log(dario, json!([set(5, &[2], 7)])).await;
    let path = park.workouts().await[0]["path"].take();
    let notes = json!({ "notes": "Me duele el hombro" });
    ana.patch(path.as_str().unwrap(), notes).await.ok();
    park.log(dario, json!([set(5, &[], 8)])).await;
    assert_eq!(
        each(&park.workouts().await, "notes"),
        json!(["Me duele el hombro"])
    );
    assert_eq!(park.reps().await, json!([[]]));
}
