use encoding_rs::WINDOWS_1251;

use super::*;

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    ClassList::read(bytes.as_ref()).unwrap().names().map(str::to_owned).collect()
}

fn accounts(text: &str) -> Vec<Option<Account>> {
    ClassList::read(text.as_bytes()).unwrap().members.into_iter().map(|member| member.account).collect()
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
    ] {
        assert_eq!(names(text), ["Lee, Ann", "Ray, Bo"], "{text}");
    }
}

#[test]
fn russian_lists_are_read_in_any_encoding() {
    for text in [
        "Список 7Б класса\r\n\r\n№;Фамилия;Имя;Отчество\r\n1;Ильин;Пётр;Сергеевич\r\n2;Ким;Яна;\r\n",
        "№ п/п\tФ.И.О. учащегося\tОценка\n1\tИльин Пётр Сергеевич\t5\n2\tКим Яна\t\nИтого\t\t2",
        "Фамилия, имя;Класс\nИльин Пётр Сергеевич;7Б\nКим Яна;7Б",
        "7 «Б»\nИльин Пётр Сергеевич\nКим Яна\n",
    ] {
        let utf_16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &WINDOWS_1251.encode(text).0, &utf_16] {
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
    assert_eq!(accounts("ID,Name\n1,Ann Lee\n2,Bo Ray"), [None, None]);
}

#[test]
fn a_file_with_no_names_says_why() {
    for (bytes, key) in [
        (&b""[..], "class-empty"),
        (b"Name,Mark\n", "class-empty"),
        (b"1\n2\n3", "class-empty"),
        (b"a1,b1,c1,d1,e1,f1,g1\n1,2,3,4,5,6,7", "class-no-name-column"),
        (b"{\"student\": \"Ann\"}", "sheet-not-text"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "sheet-not-text"),
        (b"PK\x03\x04 cut short", "sheet-not-workbook"),
        (b"\xd0\xcf\x11\xe0 cut short", "sheet-not-workbook"),
    ] {
        assert!(matches!(ClassList::read(bytes), Err(Text::Message(found, _)) if found == key), "{key}");
    }
}

#[test]
fn an_exact_name_beats_a_longer_one_and_a_short_one_may_be_several() {
    let register = Register::of(&ClassList::read("Ann Lee\nMary Ann Lee\nO'Neil, Bo\nAnn Ray".as_bytes()).unwrap());
    assert_eq!(register.named("lee ann"), [0]);
    assert_eq!(register.named("Mary Lee"), [1]);
    assert_eq!(register.named("Ann"), [0, 1, 3]);
    assert_eq!(register.named("rayann"), [3]);
    assert_eq!(register.named("Bo O’Neil"), [2]);
    assert!(register.named("Bo Lee").is_empty());
}
