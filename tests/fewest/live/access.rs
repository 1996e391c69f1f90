//! Who gets in, and what a bad request gets.

use std::io::{Read, Write};
use std::net::TcpStream;

use base64::Engine;
use serde_json::json;

use super::{FOUR_LITRES, Served, holds, results, school, work};

/// All that comes back before the server closes the connection.
fn raw(served: &Served, bytes: &[u8]) -> String {
    let (mut stream, mut answer) = (connect(served), Vec::new());
    _ = stream.write_all(bytes);
    _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

fn connect(served: &Served) -> TcpStream {
    TcpStream::connect(served.base.trim_start_matches("http://")).unwrap()
}

#[test]
fn nothing_of_the_class_is_given_without_the_code() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml", "--class", "7b.csv"]);
    for (path, status) in [("/", 200), ("/teacher", 200), ("/00000000", 404), ("/00000000/course", 404), ("/a", 404)] {
        let response = served.get(path);
        assert_eq!(response.status, status, "{path}");
        holds(&response.text(), &[], &["Practice", "Ann", &served.code, served.secret()]);
    }
    for (is_seated, refusal) in [(false, "wrong-code"), (true, "unknown")] {
        let outcome = served.call("Ann L.", "a", json!({"code": "00000000", "is_seated": is_seated}));
        assert_eq!(outcome, json!({"refused": refusal}));
    }
    let (first, second) = served.code.split_at(4);
    for typed in [format!("/?code={first}+{second}"), format!("/{first}%20{second}"), format!("/{first}-{second}")] {
        assert_eq!(served.get(&typed).headers["location"], format!("./{}", served.code));
    }
}

#[test]
fn wrong_codes_slow_their_own_address_and_nobody_who_has_a_seat() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml", "--public-url", "https://school.test/live"]);
    assert_eq!(served.students, format!("https://school.test/live/{}", served.code));
    let from = |address: &str, code: &str| {
        served
            .request(&format!("/{code}/course"), &[("host", "school.test"), ("x-forwarded-for", address)], None)
            .status
    };
    assert!((0..50).any(|_| from("127.0.0.9", "00000000") == 429));
    assert_eq!(from("127.0.0.8", &served.code), 200);

    served.call("Ann", "a", json!({}));
    assert!((0..50).any(|_| served.get("/00000000").status == 429));
    assert_eq!(served.call("Ann", "a", json!({"is_seated": true}))["seated"]["name"], "Ann");
}

#[test]
fn no_student_reads_or_changes_anothers_work() {
    let (machine, anns) = (school(), work("practice.yaml", "Ann", FOUR_LITRES));
    let served = Served::start(&machine, &["practice.yaml", "--data", "class"]);
    served.send("Ann", &anns);
    let wrong = work("practice.yaml", "Ann", "go sum\n5\n");
    assert!(served.call("Bo", "bo", json!({}))["seated"]["work"].is_null());
    assert_eq!(
        served.call("Ann", "bo", json!({"is_seated": true, "code": "", "work": wrong})),
        json!({"refused": "unknown"})
    );
    for is_seated in [false, true] {
        assert_eq!(served.call("Ann", "bo", json!({"is_seated": is_seated, "work": wrong})), "waiting");
    }
    // Whatever name a hand-in has, its events are its sender's.
    served.call("Bo", "bo", json!({"is_seated": true, "work": work("practice.yaml", "Ann", "go sum\n5\n4\n")}));
    let expected = ["Ann: optimal unsolved unsolved unsolved = 1", "Bo: unsolved unsolved solved unsolved = 0.5"];
    assert_eq!(results(&machine, &["--from", "class"]), expected);
}

#[test]
fn a_forged_move_earns_nothing() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml", "--data", "class"]);
    served.send("Ann", &work("practice.yaml", "Ann", FOUR_LITRES).replacen("\"1-2\"", "\"3-2\"", 1));
    holds(&served.look(json!({})), &["Ann"], &["mark optimal"]);
    assert_eq!(results(&machine, &["--from", "class"]), ["Ann: unsolved unsolved unsolved unsolved = 0"]);
}

#[test]
fn a_tests_keys_reach_no_device() {
    let inflated = |packed: &[u8]| {
        let mut text = String::new();
        flate2::read::ZlibDecoder::new(packed).read_to_string(&mut text).unwrap();
        text
    };
    let machine = school();
    let served = Served::start(&machine, &["quiz.yaml"]);
    let page = served.get(&format!("/{}", served.code)).text();
    let in_page = page.split("<script id=\"course\" type=\"text/plain\">").nth(1).unwrap().split('<').next().unwrap();
    let in_page = inflated(&base64::engine::general_purpose::STANDARD.decode(in_page).unwrap());
    for given in [in_page, inflated(&served.get(&format!("/{}/course", served.code)).body)] {
        holds(&given, &["Who digs?"], &["aardvark", "Termites", "Burrow"]);
    }
    let [right, wrong] = [("Ann", "aardvark\n"), ("Bob", "badger\n")].map(|(name, answer)| {
        let mut seated = served.send(name, &work("quiz.yaml", name, answer));
        (seated["name"], seated["cursor"], seated["received"]) = Default::default();
        seated
    });
    assert_eq!(right, wrong);
    holds(&page, &["connect-src 'self'"], &["aardvark"]);
}

#[test]
fn the_teachers_page_needs_this_computer_and_the_secret() {
    let frame = json!({"languages": [], "ask": {"frame": null}}).to_string();
    let status = |served: &Served, secret: &str, more: &[(&str, &str)]| {
        let secret = format!("Bearer {secret}");
        served.request("/teacher-call", &[&[("authorization", secret.as_str())], more].concat(), Some(&frame)).status
    };
    let (machine, relayed) = (school(), [("x-forwarded-for", "127.0.0.9")]);
    let served = Served::start(&machine, &["practice.yaml", "--data", "a"]);
    assert_eq!(served.secret().len(), 32);
    assert_eq!([served.secret(), "", &served.code].map(|secret| status(&served, secret, &[])), [200, 403, 403]);
    assert_eq!([status(&served, served.secret(), &relayed), served.get("/teacher?key=1").status], [403, 403]);
    holds(&served.look(json!({"view": "projector"})), &[&served.code[..4]], &[served.secret()]);

    let remote = Served::start(&machine, &["practice.yaml", "--data", "b", "--remote-teacher"]);
    assert_eq!([remote.secret(), served.secret()].map(|secret| status(&remote, secret, &relayed)), [200, 403]);
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml"]);
    let call = served.call_of("Ann", "a").to_string();
    let status = |header| served.request("/call", &[header], Some(&call)).status;
    let foreign =
        [("host", "evil.test"), ("origin", "http://evil.test"), ("origin", "null"), ("origin", "http://127.0.0.1:1")];
    assert_eq!(foreign.map(status), [403; 4]);
    holds(&served.look(json!({})), &["Nobody has joined"], &[]);
    assert_eq!(status(("origin", &served.base)), 200);
}

#[test]
fn bad_requests_are_refused_and_hold_up_nobody() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml"]);
    let post = |rest: &str| format!("POST /call HTTP/1.1\r\nhost: 127.0.0.1\r\n{rest}").into_bytes();
    let mut silent: Vec<TcpStream> = (0..100).map(|_| connect(&served)).collect();
    silent[0].write_all(&post("content-length: 100\r\n\r\n{")).unwrap();
    for (request, status) in [
        (b"\x16\x03\x01 not HTTP\r\n\r\n".to_vec(), "400"),
        (post("content-length: 5\r\n\r\n{{{{{"), "400"),
        (post("content-length: 999999999\r\n\r\n"), "413"),
        (b"DELETE /call HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n".to_vec(), "405"),
    ] {
        holds(raw(&served, &request).lines().next().unwrap(), &[status], &[]);
    }
    holds(&raw(&served, &post(&format!("a: {}\r\n\r\n", "b".repeat(1 << 16)))), &[], &["200"]);
    for (part, value) in [("work", json!("{}")), ("name", json!(" ")), ("token", json!("short")), ("link", json!(-1))] {
        let mut call = served.call_of("Ann", "a");
        call[part] = value;
        assert_eq!(served.request("/call", &[], Some(&call.to_string())).status, 400, "{part}");
    }
    assert_eq!(served.call("Ann", "a", json!({"version": 2})), json!({"refused": "other-version"}));

    let call = served.call_of("Eager", "eager").to_string();
    let flood = post(&format!("content-length: {}\r\n\r\n{call}", call.len())).repeat(200);
    let answers = raw(&served, &flood);
    assert!(answers.contains("429 Too Many") || answers.matches("200 OK").count() < 200, "{answers}");
    assert_eq!(served.send("Ann", &work("practice.yaml", "Ann", FOUR_LITRES))["is_safe"], true);
}

#[test]
fn names_and_answers_stay_text() {
    let (machine, trap) = (school(), "<b id=x>'); DROP TABLE events;--");
    let served = Served::start(&machine, &["practice.yaml", "--data", "class"]);
    let answers = work("practice.yaml", "Ann", &format!("1-3\ngo sum\n{trap}\ngo why\n{trap}\n"));
    assert_eq!(served.call(&format!("={trap}\u{1b}[2J"), "a", json!({"work": answers}))["seated"]["is_safe"], true);
    for look in [
        json!({}),
        json!({"dialog": {"seat": 0}}),
        json!({"view": "step", "step": "practice/why"}),
        json!({"view": "projector", "hasNames": true}),
        json!({"view": "projector", "slide": "compare", "step": "practice/four", "hasNames": true}),
    ] {
        holds(&served.look(look), &["&lt;b id=x&gt;"], &["<b id=x>", "\u{1b}"]);
    }
    let ran = machine.run(&["grade", "--from", "class", "--csv", "marks.csv"]).exits(0);
    holds(&ran.out, &["DROP TABLE"], &["\u{1b}"]);
    holds(&machine.read("marks.csv"), &["'=<b id=x>"], &[]);
}

#[test]
fn the_page_is_compressed_and_a_copy_is_good() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml"]);
    let path = format!("/{}", served.code);
    let (plain, zipped) = (served.get(&path), served.request(&path, &[("accept-encoding", "gzip, br")], None));
    let mut unzipped = Vec::new();
    flate2::read::GzDecoder::new(&zipped.body[..]).read_to_end(&mut unzipped).unwrap();
    assert!(unzipped == plain.body && zipped.body.len() < plain.body.len() * 4 / 5);
    let again = served.request(&path, &[("if-none-match", zipped.headers["etag"].to_str().unwrap())], None);
    assert_eq!((again.status, again.body.len()), (304, 0));
}
