use std::fs;

use crate::support::server::Installation;

/// What the task printed: its output if it succeeded, and its errors if not.
fn task(valka: &Installation, arguments: &[&str]) -> Result<String, String> {
    let output = valka.run(&[&["task"], arguments].concat());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[test]
fn a_program_goes_in_and_out_through_the_terminal() {
    let valka = Installation::new(&[]);
    fs::write(
        valka.path().join("Verano.csv"),
        "Semana 1\nDía 1\nFondos;3;8-10;;90",
    )
    .unwrap();
    let previewed = task(
        &valka,
        &["import_program", "file:Verano.csv", "preview:true"],
    )
    .unwrap();
    assert!(previewed.contains("Fondos\t3\t8-10\t\t90"), "{previewed}");

    let imported = task(&valka, &["import_program", "file:Verano.csv"]).unwrap();
    assert!(
        imported.contains("\"Verano\" as id:1 (weeks: 1, sessions: 1)"),
        "{imported}"
    );
    task(&valka, &["export_program", "id:1", "file:copia.xlsx"]).unwrap();
    task(&valka, &["import_program", "file:copia.xlsx"]).unwrap();
    assert_eq!(
        task(&valka, &["export_program", "id:2"]),
        task(&valka, &["export_program", "id:1"])
    );

    for (arguments, cause) in [
        (
            ["export_program", "id:1", "file:Verano.csv"],
            "Cannot write Verano.csv",
        ),
        (["export_program", "id:1", "file:a.pdf"], "ends in .xlsx"),
        (
            ["export_program", "id:9", "file:a.csv"],
            "Programa no encontrado",
        ),
        (
            ["import_program", "file:falta.csv", "active:true"],
            "Cannot read falta.csv",
        ),
        (
            ["import_program", "file:Verano.csv", "level:alto"],
            "must be beginner",
        ),
    ] {
        let message = task(&valka, &arguments).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
