//! What runs outside a request: workers, mailers and tasks.

use super::{Changes, Result, name::Name, project};

pub fn worker(changes: &mut Changes, name: &Name) -> Result<()> {
    add_job(changes, name, false)?;
    changes.advise(format!(
        "Write the work in src/models/{name}.rs, and start it with `tx.enqueue(&{} {{}})`.",
        name.pascal
    ));
    Ok(())
}

pub fn mailer(changes: &mut Changes, name: &Name) -> Result<()> {
    let job: Name = format!("{name}_mail").parse()?;
    changes.set("mail", name);
    changes.set("job", &job);
    let mailers = "src/mailers/mod.rs";
    changes.create_module(mailers, "pub mod", &name.snake, "mailer/mailer.rs")?;
    changes.create(format!("assets/mail/{name}.txt"), "mailer/mail.txt")?;
    changes.create(format!("assets/mail/{name}.html"), "mailer/mail.html")?;
    add_job(changes, &job, true)?;
    changes.advise(format!(
        "Write the text in assets/mail/{name}.*, and send it with `tx.enqueue(&{} {{ member_id }})`.",
        job.pascal
    ));
    Ok(())
}

fn add_job(changes: &mut Changes, job: &Name, is_mail: bool) -> Result<()> {
    job.check_as_type()?;
    let declaration = format!("NAME: &'static str = \"{job}\"");
    project::check_absent(&format!("The job `{job}`"), "src", &declaration)?;
    changes.set("job", job);
    changes.set("is_mail", &is_mail);
    let folder = if is_mail { "mailer" } else { "worker" };
    let (module, workers) = (&job.snake, "src/workers/mod.rs");
    changes.create_module(
        "src/models/mod.rs",
        "pub mod",
        module,
        &format!("{folder}/job.rs"),
    )?;
    changes.create_module(
        "tests/main.rs",
        "mod",
        module,
        &format!("{folder}/tests.rs"),
    )?;
    changes.create_module(workers, "mod", module, "worker/worker.rs")?;
    let registration = format!(
        "queue.register({job}::{}Worker::build(ctx)).await?;",
        job.pascal
    );
    changes.add_below(workers, "pub async fn register(", &registration)
}

pub fn task(changes: &mut Changes, name: &Name) -> Result<()> {
    name.check_as_type()?;
    let declaration = format!("name: \"{name}\"");
    project::check_absent(&format!("The task `{name}`"), "src/tasks", &declaration)?;
    changes.set("task", name);
    let tasks = "src/tasks/mod.rs";
    changes.create_module(tasks, "mod", &name.snake, "task/task.rs")?;
    changes.create_module("tests/binary/mod.rs", "mod", &name.snake, "task/tests.rs")?;
    let registration = format!("tasks.register({name}::{});", name.pascal);
    changes.add_below(tasks, "pub fn register(", &registration)?;
    changes.advise(format!("Run it with `cargo loco task {name}`."));
    Ok(())
}
