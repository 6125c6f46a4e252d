//! The sets that a made-up athlete logged.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng, rngs::StdRng};
use valka_domain::workout::{SetKind, TrainedSet, WarmUp, plan_session};

use crate::models::{
    completions,
    prelude::*,
    prescriptions::{self, PrescribedSession},
    workouts::NewWorkout,
};

/// Three workouts a week.
const BETWEEN_WORKOUTS: TimeDelta = TimeDelta::hours(56);
/// For a set whose number is left to the athlete.
const OPEN_REPS: u32 = 6;

/// How much the athletes logged. By default, nothing.
#[derive(Clone, Copy, Default)]
pub struct Logging {
    /// How many of each athlete's latest sessions have sets.
    pub latest_sessions: u64,
    /// An athlete whose number is a multiple of this is a veteran: all their sessions have sets.
    pub veteran_every: u64,
    /// How far back a veteran's free workouts go.
    pub veteran_years: u64,
}

pub(super) struct Logbook {
    pub logging: Logging,
    /// By prescription: its session's title, and the sets that workout mode would offer.
    plans: BTreeMap<i64, (String, Vec<TrainedSet>)>,
}

impl Logbook {
    pub async fn of(tx: &Transaction, sessions: Vec<&PrescribedSession>) -> Result<Self> {
        let mut plans = BTreeMap::new();
        for session in sessions {
            let id = session.prescription_id;
            let Some(prescription) = prescriptions::Entity::find_by_id(id).one(tx).await? else {
                continue;
            };
            let rows = prescription.exercises.0;
            let exercises = plan_session(&rows, &[], &[]).exercises.into_iter();
            let offered = exercises.flat_map(|exercise| exercise.sets);
            let mut sets: Vec<_> = offered.map(|set| set.prefill).collect();
            let warm_ups = WarmUp::of_session(&rows).marks(&sets);
            for (set, is_warm_up) in sets.iter_mut().zip(warm_ups) {
                set.kind = is_warm_up.then_some(SetKind::WarmUp);
                if set.reps.or(set.seconds).or(set.distance_m).is_none() {
                    set.reps = Some(OPEN_REPS);
                }
            }
            if !sets.is_empty() {
                plans.insert(id, (session.title.clone(), sets));
            }
        }
        let logging = Logging::default();
        Ok(Self { logging, plans })
    }

    /// For an athlete whose completions are stored. The app's own code finds the marks and records.
    pub async fn fill(&self, tx: &Transaction, member: &Member, number: u64) -> Result<()> {
        let every = self.logging.veteran_every;
        let is_veteran = every > 0 && number.is_multiple_of(every);
        let mut dice = StdRng::seed_from_u64(number);
        let logged = completions::Entity::find()
            .filter(completions::Column::MemberId.eq(member.id))
            .order_by_desc(completions::Column::CompletedAt)
            .limit((!is_veteran).then_some(self.logging.latest_sessions));
        let logged = logged.all(tx).await?;
        let first_session = logged.last().map_or(tx.now, |it| it.completed_at);

        let of_session = |completion: completions::Completion| {
            let (_, sets) = self.plans.get(&completion.prescription_id)?;
            Some(NewWorkout {
                completion_id: Some(completion.id),
                title: completion.session_title,
                performed_at: completion.completed_at,
                sets: sets.clone(),
                ..NewWorkout::default()
            })
        };
        let mut workouts: Vec<_> = logged.into_iter().filter_map(of_session).collect();
        if is_veteran {
            let since = tx.now - TimeDelta::days(365 * self.logging.veteran_years as i64);
            let times = (1..).map(|turn: i32| first_session - BETWEEN_WORKOUTS * turn);
            let times = times.take_while(|time| *time > since);
            for (performed_at, (title, sets)) in times.zip(self.plans.values().cycle()) {
                workouts.push(NewWorkout {
                    client_id: Some(Uuid::from_u128(dice.random())),
                    title: title.clone(),
                    performed_at,
                    rpe: Some(dice.random_range(5..=9_u8).into()),
                    sets: sets.clone(),
                    ..NewWorkout::default()
                });
            }
        }
        workouts.reverse();
        perform(&mut workouts, &mut dice);
        member.store_workouts(tx, workouts).await
    }
}

/// Takes them oldest first. The athlete slowly gets stronger, with better and worse days.
fn perform(workouts: &mut [NewWorkout], dice: &mut StdRng) {
    let at_first: u32 = dice.random_range(70..110);
    for (workout, done) in workouts.iter_mut().zip(0_u32..) {
        let percent = at_first + done / 8 + dice.random_range(0..15_u32);
        let scaled = |amount: u32| (amount * percent).div_ceil(100);
        workout.duration_seconds = Some(dice.random_range(35..70_u32) * 60);
        for set in workout.sets.iter_mut().filter(|set| set.kind.is_none()) {
            set.reps = set.reps.map(scaled);
            set.seconds = set.seconds.map(scaled);
        }
    }
}
