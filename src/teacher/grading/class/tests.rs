use super::*;

fn list(bytes: impl AsRef<[u8]>) -> ClassList {
    let text = String::from_utf8_lossy(bytes.as_ref());
    ClassList::read(bytes.as_ref(), &[]).unwrap_or_else(|unread| panic!("{text}: {unread:?}"))
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    list(bytes).names().map(str::to_owned).collect()
}

fn accounts(text: &str) -> Vec<Option<Account>> {
    list(text).members.into_iter().map(|member| member.account).collect()
}

#[test]
fn every_layout_gives_the_same_class() {
    for text in [
        "Ann Lee\nBo Ray",
        "Class 7B\n\n1. Ann Lee\n2) Bo  Ray\n\n",
        "7B\r1\tAnn Lee\r2\tBo Ray\r",
        "- Ann Lee\n- Bo Ray\nTotal: 2",
        "Ann Lee,\nBo Ray,\n",
        "1;Ann;Lee;F;ann@school\n2;Bo;Ray;M;bo@school",
        "Our list\nAnn Lee,Year 7\nBo Ray,Year 7",
        "Ann Lee,present\nBo Ray,absent",
        "Name\nAnn Lee\nBo Ray",
        "sep=;\nNo;Student's name;Mark\n1;Ann Lee;4,5\n;;\n2;Bo Ray;3,5\n;Average;4",
        "Students,,\n,,\nFirst name,Last name,Email\nAnn,Lee,a@b\nFirst name,Last name,Email\nBo,Ray,",
        "Student ID|Name|Surname\nS1|Ann|Lee\nS2|Bo|Ray",
        "Student,first_name,last_name\n17,Ann,Lee\n18,Bo,Ray",
        "Full Name,First Name,Last Name\nAnn Lee,Ann,Lee\nBo Ray,Bo,Ray",
        "Teacher name,Pupil\nDi Fox,Ann Lee\nDi Fox,Bo Ray",
        "Name;Vorname\nLee;Ann\nRay;Bo",
        "Nom;Prénom;Classe\nLee;Ann;5A\nRay;Bo;5A",
        "Nombre,Apellidos\nAnn,Lee\nBo,Ray",
        "Preferred name,Surname\nAnn,Lee\nBo,Ray",
        "Name,Preferred name\nAnn Lee,Annie\nBo Ray,Bobby",
        "Name,First name\nAnn Lee,Ann\nBo Ray,Bo",
        "Name,Surname\nAnn Lee,Lee\nBo Ray,Ray",
        "Student,First name\nLee,Ann\nRay,Bo",
        "No,Name,No,Name\n1,Ann Lee,2,Bo Ray",
        "First,Last,,First,Last\nAnn,Lee,,Bo,Ray",
        "Name\nAnn Lee (left: May)\nBo Ray [new]",
        "Ann Lee: absent on Monday\nBo Ray",
        "Teacher: Mrs Fox\nGroup A\nAnn Lee\nGroup B\nBo Ray\nClass average",
        "Ann Lee, Bo Ray",
        "Ann Lee and Bo Ray",
        "Ann Lee, and Bo Ray",
        "Girls,Boys\nAnn Lee,Bo Ray",
        "Girls\nAnn Lee\nBoys\nBo Ray",
        "Etunimi,Sukunimi\nAnn,Lee\nBo,Ray",
        "Namn\nAnn Lee\nBo Ray",
        "Name,Form,First\nAnn Lee,7B,5\nBo Ray,7B,4.5",
        "Name,Last,Full\nAnn Lee,5,1\nBo Ray,,2",
        "Class 7B: Ann Lee; Bo Ray",
        "1,Ann Lee\nBo Ray",
        "Ann Lee,absent\nBo Ray,5",
    ] {
        assert_eq!(names(text), ["Ann Lee", "Bo Ray"], "{text}");
    }
}

#[test]
fn a_comma_in_a_name_stays() {
    for text in [
        "Lee, Ann\nRay, Bo",
        "Name\nLee, Ann\n\"Ray, Bo\"",
        "1\tLee, Ann\n2\tRay, Bo",
        "Name;Mark\nLee, Ann;\nRay, Bo;",
        "Student,ID,SIS User ID,Names (76)\n\"Lee, Ann\",1,,9\n\"Ray, Bo\",2,,8\n\"Student, Test\",3,,",
    ] {
        assert_eq!(names(text), ["Lee, Ann", "Ray, Bo"], "{text}");
    }
}

#[test]
fn nobody_is_passed_over_for_their_name() {
    assert_eq!(names("Ann List\nDate Masamune\nLee, Cy\nBo Year"), ["Ann List", "Date Masamune", "Lee, Cy", "Bo Year"]);
    assert_eq!(names("Name\nAnn\nBo"), ["Ann", "Bo"]);
    assert_eq!(names("Boys,Girls\nBo,Ann\nCy,Di"), ["Bo", "Cy", "Ann", "Di"]);
    assert_eq!(names("Ann Lee, Bo Ray and Cy Fox"), ["Ann Lee", "Bo Ray", "Cy Fox"]);
    assert_eq!(names("Name\n(Ann Lee)\nBo Ray\n(more to come)"), ["Ann Lee", "Bo Ray"]);
    assert_eq!(names("Surname,Name\nLee (left,Ann\nRay: new,Bo"), ["Lee Ann", "Ray Bo"]);
    assert_eq!(names("Identifier,Full name\nParticipant 1,Total Ray\nParticipant 2,"), ["Total Ray", "Participant 2"]);
    assert_eq!(names("Name\nMax\nMax List\nMax Ray"), ["Max", "Max List", "Max Ray"]);
    assert_eq!(names("Name,Class\nAnn,Red\nBo,Blue"), ["Ann", "Bo"]);
}

#[test]
fn what_is_unclear_is_refused_and_the_teacher_can_settle_it() {
    for (text, offered, chosen) in [
        ("Name;Vardas\nLee;Ann\nRay;Bo", &["Name", "Vardas"][..], &["vardas", "Name"][..]),
        ("Vardas,Pavardė\nAnn,Lee\nBo,Ray", &["Vardas", "Pavardė", "1", "2"], &["Vardas", "Pavardė"]),
        ("Ann,Lee\nBo,Ray", &["Ann", "Lee", "1", "2"], &["1", "2"]),
        ("Vardas\nAnn Lee\nBo Ray", &["Vardas", "1"], &["Vardas"]),
        ("Name,,Student\nAnn Lee,,Bo Ray", &["Name", "Student"], &["Name", "Student"]),
        ("Name,,Reserves\nAnn Lee,,Bo Ray", &["Name", "Reserves"], &["Name", "Reserves"]),
        ("Kid,Age\nAnn Lee,11\nBo Ray,12", &["Kid"], &["Kid"]),
        ("Reds,Blues\nAnn Lee,Bo Ray", &["Reds", "Blues"], &["Reds", "Blues"]),
        ("Name,Name 2\nAnn Lee,Bo Ray", &["Name", "Name 2"], &["Name", "Name 2"]),
    ] {
        let Err(unread) = ClassList::read(text.as_bytes(), &[]) else { panic!("{text}: {:?}", names(text)) };
        assert_eq!(unread.columns.iter().map(|column| &column.name).collect::<Vec<_>>(), offered, "{text}");
        let chosen: Vec<String> = chosen.iter().map(|&name| name.into()).collect();
        let class = ClassList::read(text.as_bytes(), &chosen).unwrap();
        assert_eq!(class.names().collect::<Vec<_>>(), ["Ann Lee", "Bo Ray"], "{text}");
    }
}

#[test]
fn two_columns_of_names_with_no_header_may_be_students_or_parents() {
    let text = b"1,Ann Lee,3,Cy Fox\n2,Bo Ray,4,Di Poe";
    assert!(ClassList::read(text, &[]).is_err_and(|unread| unread.columns.len() == 2));
    let class = ClassList::read(text, &["2".into(), "4".into()]).unwrap();
    assert_eq!(class.names().collect::<Vec<_>>(), ["Ann Lee", "Bo Ray", "Cy Fox", "Di Poe"]);
}

#[test]
fn a_workbook_of_several_classes_is_refused_but_not_one_of_several_terms() {
    let read = |second: &str| {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write_column(0, 0, ["Name", "Ann Lee", "Bo Ray"]).unwrap();
        workbook.add_worksheet().write_column(0, 0, ["Name", second]).unwrap();
        ClassList::read(&workbook.save_to_buffer().unwrap(), &[]).map(|class| class.members.len())
    };
    assert_eq!(read("Bo Ray").ok(), Some(2));
    assert_eq!(read("Cy Fox").unwrap_err().problem, t!("class-several-sheets", first = "Sheet1", other = "Sheet2"));
}

#[test]
fn our_sheet_of_marks_is_no_class_list_even_on_its_own() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Student", "Points", "Percent", "Mark"]).unwrap();
    sheet.write_column(1, 0, ["(out of)", "Ann Lee"]).unwrap();
    let unread = ClassList::read(&workbook.save_to_buffer().unwrap(), &[]).err();
    assert_eq!(unread.map(|unread| unread.problem), Some(t!("class-is-marks")));
}

#[test]
fn a_short_name_is_only_as_long_as_tells_the_students_apart() {
    for (text, short) in [
        ("Ann Lee\nOliver Smith\nOliver Stone\nOliver Ray", &["Ann L.", "Oliver Sm.", "Oliver St.", "Oliver R."][..]),
        ("Lee, Ann Marie\nLi, Ann\nLin, Ann", &["Ann Le.", "Ann Li", "Ann Lin"]),
        ("Last name,First name\nLee,Ann\nLee,Ann\nRay,Bo", &["Ann L. (1)", "Ann L. (2)", "Bo R."]),
        ("Ильин Пётр Сергеевич\nКим Яна", &["Пётр И.", "Яна К."]),
        ("Name\nOliver Smith\nAnn Lee\nИванов Пётр", &["Oliver S.", "Ann L.", "Пётр И."]),
        ("Иванов Пётр\nКим Яна\nСедов Константин\nИрина Котова", &["Пётр И.", "Яна К.", "Константин С.", "Ирина К."]),
        ("SMITH Oliver\nAnn Lee\nBo RAY\nJJ Fox\nDE LA CRUZ Ana", &["Oliver S.", "Ann L.", "Bo R.", "JJ F.", "Ana D."]),
        ("SMITH Oliver\nLI Wei\nRAY Bo", &["Oliver S.", "Wei L.", "Bo R."]),
        ("ФИО\nКим Яна\nЦой А. Б.", &["Яна К.", "Цой А."]),
        ("Пётр Ильин\nИрина Котова\nBo", &["Пётр И.", "Ирина К.", "Bo"]),
    ] {
        let class = list(text);
        assert_eq!(class.short_names(), short);
        let register = Register::of(&class);
        for (member, name) in short.iter().enumerate() {
            assert_eq!(register.exactly(name), [member], "{name}");
        }
    }
    assert_eq!(Register::of(&list("Ann Lee\nOliver Smith")).exactly("Oliver Sm."), [1]);
}

#[test]
fn russian_lists_are_read_in_utf_8_and_utf_16() {
    for text in [
        "Список 7Б класса\r\n\r\n№;Фамилия;Имя;Отчество\r\n1;Ильин;Пётр;Сергеевич\r\n2;Ким;Яна;\r\n",
        "№ п/п\tФ.И.О. учащегося\tОценка\n1\tИльин Пётр Сергеевич\t5\n2\tКим Яна\t\nИтого\t\t2",
        "Фамилия, имя;Класс\nИльин Пётр Сергеевич;7Б\nКим Яна;7Б",
        "7 «Б»\nИльин Пётр Сергеевич\nКим Яна\n",
    ] {
        let utf_16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf_16] {
            assert_eq!(names(bytes), ["Ильин Пётр Сергеевич", "Ким Яна"], "{text}");
        }
    }
}

#[test]
fn only_a_platforms_own_ids_are_taken_for_them() {
    assert_eq!(accounts("Identifier,Full name\nParticipant 12,Ann Lee"), [Some(Account::Moodle(12))]);
    assert_eq!(accounts("Идентификатор,Полное имя\nУчастник12,Ким Яна"), [Some(Account::Moodle(12))]);
    assert_eq!(
        accounts("Student,ID,Quiz\n,,Muted\n    Points Possible,,5\n\"Lee, Ann\",1,"),
        [Some(Account::Canvas(1))]
    );
    assert_eq!(accounts("ID,Name\n12,Ann Lee\n7,Bo Ray"), [None, None]);
    for text in [
        "Identifiant,Nom complet\nParticipant12,Ann Lee",
        "Identificador,Nombre completo\nParticipante 12,Ann Lee",
        "Ідентифікатор,Повне ім’я\nУчасник12,Ann Lee",
    ] {
        assert_eq!((accounts(text), names(text)), (vec![Some(Account::Moodle(12))], vec!["Ann Lee".to_owned()]));
    }
}

#[test]
fn a_file_with_no_names_says_why() {
    for (bytes, key) in [
        (&b""[..], "class-empty"),
        (b"Name,Mark\n", "class-empty"),
        (b"1\n2\n3", "class-empty"),
        (b"a1,b1,c1,d1,e1,f1,g1\n1,2,3,4,5,6,7", "class-no-name-column"),
        (b"{\"student\": \"Ann\"}", "sheet-not-text"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "sheet-not-utf8"),
        (b"Name\n\xa3ukasz", "sheet-not-utf8"),
        (b"A\0n\0n\0", "sheet-not-utf8"),
        (b"Ann, Bo, Cy", "class-several-names"),
        (b"Ann and Bo", "class-several-names"),
        (b"Name\nAnn Lee & Bo Ray\nCy Fox", "class-several-names"),
        (b"First,Last,,Given,Surname\nAnn,Lee,,Bo,Ray", "class-names-unclear"),
        (b"Student,Points,Percent,Mark\n(out of),3,,\nAnn Lee,3,100%,5", "class-is-marks"),
        (b"Name\nAnn Lee, Bo Ray, Cy Fox", "class-several-names"),
        (b"Ann Lee Bo Ray Cy Fox Di Poe", "class-several-names"),
        (b"PK\x03\x04 cut short", "sheet-not-workbook"),
        (b"\xd0\xcf\x11\xe0 cut short", "sheet-not-workbook"),
    ] {
        let problem = ClassList::read(bytes, &[]).err().map(|unread| unread.problem);
        assert!(matches!(problem, Some(Text::Message(found, _)) if found == key), "{key}: {problem:?}");
    }
}

#[test]
fn an_exact_name_beats_a_longer_one_and_a_short_one_may_be_several() {
    let register = Register::of(&list("Ann Lee\nMary Ann Lee\nO'Neil, Bo\nAnn Ray"));
    assert_eq!(register.named("lee ann"), [0]);
    assert_eq!(register.named("Mary Lee"), [1]);
    assert_eq!(register.named("Ann"), [0, 1, 3]);
    assert_eq!(register.named("rayann"), [3]);
    assert_eq!(register.named("Bo O’Neil"), [2]);
    assert!(register.named("Bo Lee").is_empty());
}

#[test]
fn a_column_of_marks_makes_no_student_of_an_unknown_header() {
    for text in ["Oppilas,Week 1\nAnn Lee,3\nBo Ray,2", "Tunniste,Koko nimi,Week 1\n1,Ann Lee,\n2,Bo Ray,"] {
        let problem = ClassList::read(text.as_bytes(), &[]).err().map(|unread| unread.problem);
        assert_eq!(problem, Some(t!("class-no-name-column")), "{text}");
    }
    let anonymous =
        "Identifier,Status,Max,Week 1\nOsallistuja A,Submitted for grading,3.00,\nOsallistuja B,No work,3.00,";
    assert_eq!(names(anonymous), ["Osallistuja A", "Osallistuja B"]);
}
