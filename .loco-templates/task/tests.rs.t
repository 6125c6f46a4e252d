use crate::support::server::Installation;

#[test]
fn it_works_before_the_first_start() {
    let output = Installation::new(&[]).run(&["task", "[[ task.snake ]]"]);

    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stdout).contains("Done."));
}
