//! What goes into a platform's gradebook.

use serde_json::json;

use super::school::*;
use super::workbook::edit;
use super::*;

/// Ann has 3 of 3 and Bo 1 of 3, in Moodle's folders with these names.
fn class(folders: [&str; 2], list: impl AsRef<[u8]>) -> Machine {
    let [ann, bo] = folders.map(|folder| format!("{folder}_assignsubmission_file/work.json"));
    let teacher = teacher(&[(&ann, &sat("Ann Lee", ALL_RIGHT)), (&bo, &sat("Bo Ray", "next|4"))], list);
    teacher.write(QUIZ, teacher.read(QUIZ).replace("points: 3", "points: 0"));
    teacher
}

fn named(list: impl AsRef<[u8]>) -> Machine {
    class(["Ann Lee_11", "Bo Ray_12"], list)
}

/// The cells under the header in one column, and what the teacher is told. No other cell may change.
#[track_caller]
fn filled(teacher: &Machine, title: &str, column: usize) -> (Vec<String>, String) {
    let told = mark(teacher, &format!("--from in --class class.txt --fill up.csv --column {title}")).exits(0).err;
    let [mut old, mut new] = ["class.txt", "up.csv"].map(|file| csv_cells(&teacher.read(file)));
    let cells = new[1..].iter().map(|row| row[column].clone()).collect();
    old.iter_mut().chain(&mut new).skip(1).for_each(|row| row[column].clear());
    assert_eq!(old[1..], new[1..]);
    (cells, told)
}

#[test]
fn points_are_scaled_to_the_maximum_that_the_file_states() {
    let (cells, told) = filled(&named(list("moodle-out-of-100.csv")), "Grade", 4);
    assert_eq!(cells, ["100", "33.33", ""]);
    assert_has(&told, &["The lesson is out of 3 and the column out of 100"]);
    let brightspace = "OrgDefinedId,Last Name,First Name,Jugs Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\n\
        #1,Lee,Ann,,#\n#2,Ray,Bo,,#\n";
    let teacher = named(brightspace);
    assert_eq!(filled(&teacher, "Jugs", 3).0, ["10", "3.33"]);
    mark(&teacher, "--from in --class class.txt --fill up.csv --column New").exits(0);
    assert_has(
        &teacher.read("up.csv"),
        &[",New Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator\n#1,Lee,Ann,,3,#\n"],
    );
    let (cells, told) = filled(&named(list("classroom.csv")), "Jugs", 3);
    assert_eq!(cells, ["1 Mar 2026", "3", "3", "1"]);
    assert_lacks(&told, &["scaled"]);
}

#[test]
fn an_excused_student_stays_so_and_each_replaced_grade_is_listed() {
    let teacher = named(list("canvas.csv"));
    let (cells, told) = filled(&teacher, "Jugs", 6);
    assert_eq!(cells, ["Manual Posting", "100.00", "100", "EX", ""]);
    assert_has(&told, &["excused, and their cells are as they were: Ray, Bo."]);
    let (cells, told) = filled(&teacher, "Names", 5);
    assert_eq!(cells[2..4], ["10", "3.33"]);
    assert_has(&told, &["Lee, Ann: the earlier grade 9.00 is replaced by 10.", "Ray, Bo: the earlier grade 8.00"]);
    let refusal = mark(&teacher, "--from in --class class.txt --fill new.csv --column Current~Score").exits(1).err;
    assert_has(&refusal, &["(read only)"]);
}

#[test]
fn a_scale_takes_the_mark_or_nothing_is_written() {
    let teacher = named(list("moodle-scale.csv"));
    assert_eq!(filled(&teacher, "Grade", 4).0, ["5", "2", ""]);
    let lesson = teacher.read(QUIZ);
    for (changed, why) in
        [(lesson.replace("5: 85%", "A: 85%"), r#"Ann Lee has "A""#), (lesson.replace("marks:", "#"), "has no mark")]
    {
        teacher.write(QUIZ, changed);
        let refusal = mark(&teacher, "--from in --class class.txt --fill new.csv --column Grade").exits(1).err;
        assert_has(&refusal, &["one of the marks 2, 3, 4, 5", why]);
        assert!(!teacher.path("new.csv").exists());
    }
}

#[test]
fn anonymous_and_foreign_worksheets_are_matched_by_number_and_filled() {
    let anonymous = class(["Participant_12", "Participant_11"], list("moodle-anonymous.csv"));
    assert_eq!(filled(&anonymous, "Grade", 2).0, ["1", "3", ""]);
    for title in ["Bewertung", "Grade"] {
        assert_eq!(filled(&named(list("moodle-german.csv")), title, 4).0, ["3", "1"]);
    }
    for (header, word) in [
        ("Identifiant,Nom complet,Statut,Note,Note maximale", "Participant"),
        ("Identificador,Nombre completo,Estado,Calificación,Calificación máxima", "Participante"),
        ("Ідентифікатор,Повне ім'я,Статус,Оцінка,Максимальна оцінка", "Учасник"),
        ("Identyfikator,Imię i nazwisko,Status,Ocena,Najwyższa ocena", "Uczestnik"),
    ] {
        // They are namesakes, so only the numbers can tell.
        let list = format!("{header}\n{word}12,Al Poe,-,,\"20,00\"\n{word}11,Al Poe,-,,\"20,00\"\n");
        assert_eq!(filled(&class(["Al Poe_11", "Al Poe_12"], list), "Grade", 3).0, ["6,67", "20"], "{header}");
    }
}

#[test]
fn students_side_by_side_each_get_their_own_cell() {
    let teacher = named("Name,Mark,Name,Mark\nBo Ray,,Ann Lee,\n");
    mark(&teacher, "--from in --class class.txt --fill up.csv --column Mark").exits(0);
    assert_eq!(teacher.read("up.csv"), "Name,Mark,Name,Mark\nBo Ray,1,Ann Lee,3\n");
    assert_has(
        &mark(&teacher, "--from in --class class.txt --fill up.csv --column New").exits(1).err,
        &["side by side"],
    );
}

#[test]
fn a_slip_in_the_columns_title_adds_no_column() {
    let teacher = named(list("canvas.csv"));
    let refusal = mark(&teacher, "--from in --class class.txt --fill up.csv --column Jug").exits(1).err;
    assert_has(&refusal, &[r#"Did you mean "Jugs"?"#]);
    assert!(!teacher.path("up.csv").exists());
    let teacher = named("Name,Week 1,Quiz A,Part II,Homework\nAnn Lee,,,,\n");
    for (title, code) in [("Week~2", 0), ("Quiz~B", 0), ("Part~III", 0), ("Week1", 1), ("Home~wrok", 1)] {
        mark(&teacher, &format!("--from in --class class.txt --fill up.csv --column {title}")).exits(code);
    }
}

#[test]
fn a_total_that_lacks_an_open_answers_points_goes_into_no_gradebook() {
    let files = [("a.json", &*sat("Ann", &format!("{ALL_RIGHT}|So."))), ("b.json", &*sat("Bo", ALL_RIGHT))];
    let teacher = teacher(&files, "Name,Mark\nAnn,old\nBo,old\n");
    let (cells, told) = filled(&teacher, "Mark --xlsx m.xlsx --csv m.csv", 1);
    assert_eq!(cells, ["old", "3"]);
    assert_has(&told, &["still to be marked, so their cells are as they were: Ann."]);
    assert_has(&teacher.read("m.csv"), &["submitted,,6,,no"]);
    edit(&teacher, "m.xlsx", &[("Open answers", "D2", "2")]);
    assert_eq!(filled(&teacher, "Mark --marked m.xlsx", 1).0, ["5", "3"]);
}

#[test]
fn points_that_are_typed_for_work_on_paper_are_taken_and_kept() {
    let files = [("a.json", &*sat("Di", "next|4")), ("b.json", &*sat("Di", "1-2|2-3|3-1"))];
    let teacher = teacher(&files, "Name,Mark\nAnn,\nBo,\nCy,\nDi,\n");
    filled(&teacher, "Mark --xlsx m.xlsx", 1);
    edit(&teacher, "m.xlsx", &[("Marks", "G3", "2"), ("Marks", "I3", "1.5"), ("Marks", "B5", "6")]);
    for _ in 0..2 {
        assert_eq!(filled(&teacher, "Mark --marked m.xlsx --xlsx m.xlsx", 1).0, ["3.5", "", "6", "3"]);
    }
    let graded = marked_json(&teacher, "--from in --class class.txt --marked m.xlsx --html r.html --returns back");
    assert_eq!((column(&graded, "mark"), &graded["missing"]), (json!(["3", "5", "3"]), &json!(["Bo"])));
    assert_eq!(warnings(&graded), [r#"same-name ["Di"]"#]);
}

#[test]
fn a_percentage_that_is_typed_over_is_refused_by_its_cell() {
    for cell in ["C3", "C5"] {
        let teacher = named("Name,Mark\nAnn Lee,\nBo Ray,\nCy Fox,\n");
        filled(&teacher, "Mark --xlsx m.xlsx", 1);
        edit(&teacher, "m.xlsx", &[("Marks", cell, "0.8")]);
        let refusal = mark(&teacher, "--from in --class class.txt --marked m.xlsx").exits(1).err;
        assert_has(&refusal, &[&format!("cell {cell}: a percentage that is typed over")]);
    }
}
