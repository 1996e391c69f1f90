//! What a column's title says that it holds. Words are spelt as [`words_in_order`] gives them.

use crate::teacher::grading::names::words_in_order;

const SURNAME: &str = "surname last lastname family фамилия ф nachname familienname famille apellido apellidos прізвище \
    nazwisko cognome sobrenome achternaam sukunimi efternamn etternavn efternavn prijmeni soyad soyadı";
const GIVEN: &str =
    "first firstname given forename christian имя и vorname prenom імя imie voornaam etunimi fornamn fornavn";
const PREFERRED: &str = "preferred nickname known rufname";
const MIDDLE: &str = "middle patronymic отчество о батькові";
const WHOLE: &str = "full fullname display displayname фио полное vollstandiger complet completo повне піб";
const NAME: &str = "name names nom nombre nombres nome naam namn navn nimi jmeno";
const AND: &str = "and und et y i";
const FILLERS: &str = "of the s legal as de по";
/// Beginnings of words.
const PERSON: &str = "student pupil learner учени учащ обучающ студент учень schuler eleve alumn estudiante";
/// Each of these heads a block of students of its own.
const GROUP: &str =
    "boys girls мальчики девочки юноши девушки jungen madchen garcons filles ninos ninas хлопці дівчата";
/// Titles that are common beside the names.
const OTHER: &str = "no nr id number email mail class form group year house set section gender sex status role mark \
    grade points score note notes comment comments teacher tutor parent date класс группа пол оценка баллы почта \
    примечание учитель дата klasse classe";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Whole,
    Surname,
    Given,
    Preferred,
    Middle,
    /// "Name", which beside one part of a name is the other.
    Name,
    /// "Student", which beside a name may be a number.
    Person,
}

/// Whether `word` is among the `known`, which are parted by spaces.
pub(super) fn is_among(word: &str, known: &str) -> bool {
    known.split_ascii_whitespace().any(|it| it == word)
}

pub(super) fn part(title: &str) -> Option<Part> {
    const LONGEST_TITLE: usize = 200;
    // "Name (required)" holds names, but "Names (76)" is one of Canvas's assignments.
    let (main, note) = title.split_once(['(', '[']).unwrap_or((title, ""));
    if title.len() > LONGEST_TITLE || note.starts_with(|sign: char| sign.is_ascii_digit()) {
        return None;
    }
    let words = words_in_order(main);
    let has = |known: &str| words.iter().any(|word| is_among(word, known));
    let is_known = |word: &String| {
        is_person(word)
            || [SURNAME, GIVEN, PREFERRED, MIDDLE, WHOLE, NAME, AND, FILLERS].iter().any(|it| is_among(word, it))
    };
    if !words.iter().all(is_known) || words.concat().chars().count() < 2 {
        return None;
    }
    // In French "Nom" is the surname and in Spanish "Nombre" the given name, so either beside the other part is whole.
    let is_paired = has(AND) || has("nom nombre") && !has("famille");
    match (has(WHOLE), has(SURNAME), has(GIVEN)) {
        (true, ..) | (_, true, true) => Some(Part::Whole),
        (_, true, _) | (_, _, true) if is_paired => Some(Part::Whole),
        (_, true, _) => Some(Part::Surname),
        _ if has(PREFERRED) => Some(Part::Preferred),
        (_, _, true) => Some(Part::Given),
        _ if has(MIDDLE) => Some(Part::Middle),
        _ if has(NAME) => Some(Part::Name),
        _ => words.iter().any(|word| is_person(word)).then_some(Part::Person),
    }
}

/// Such as "Class" or "E-mail address".
pub(super) fn is_of_something_else(title: &str) -> bool {
    title.trim() == "№" || words_in_order(title).iter().any(|word| is_among(word, OTHER))
}

/// Such as "Boys".
pub(super) fn is_of_a_group(title: &str) -> bool {
    matches!(&words_in_order(title)[..], [word] if is_among(word, GROUP))
}

/// Such as "ФИО" or "Surname and name".
pub(super) fn puts_surname_first(title: &str) -> bool {
    words_in_order(title).first().is_some_and(|word| is_among(word, SURNAME) || is_among(word, "фио піб"))
}

/// But not `StudentID`, `student_no` or `student1`.
fn is_person(word: &str) -> bool {
    let is_code = || {
        word.contains(|sign: char| sign.is_ascii_digit())
            || ["id", "no", "number", "email"].iter().any(|end| word.ends_with(end) && word != "alumno")
    };
    PERSON.split_ascii_whitespace().any(|stem| word.starts_with(stem)) && !is_code()
}
