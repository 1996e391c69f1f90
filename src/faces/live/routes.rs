//! What each address of the server gives, and to whom.
//!
//! | address | gives | to |
//! | --- | --- | --- |
//! | `/` | a field for the code | anybody |
//! | `/CODE`, `/CODE/course` | the student's page; its course, for a terminal | whoever has the code |
//! | `/call` | a seat, and that seat's work | the code, and then the device's token |
//! | `/teacher` | the teacher's page, which holds nothing of the class | this computer |
//! | `/teacher-call` | all that it shows | this computer, with the secret |

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{HeaderMap, Method, Request, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::calls::Caller;
use super::gate::{Attempt, Tried};
use super::material::Resource;
use super::shared::Shared;
use super::site::{Ends, text};
use super::{teacher, view};
use crate::base::text::{Lang, Text, t};
use crate::faces::link::{Answer, Call, MOST_EVENTS_IN_A_CALL, Outcome, Refusal, VERSION, digits_of};
use crate::student::progress::Student;
use crate::student::progress::hand_in::HandIn;

const LARGEST_CALL: u64 = 600 << 10;
/// A course with its pictures, in Base64.
const LARGEST_TEACHERS_CALL: u64 = 96 << 20;
const LONGEST_UPLOAD: Duration = Duration::from_secs(20);
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;
const HTML: &str = "text/html; charset=utf-8";

type Response = hyper::Response<Full<Bytes>>;
/// A refusal that needs no words: only a program could have asked so.
type Answered = Result<Response, StatusCode>;

pub(super) async fn respond(request: Request<Incoming>, ends: Ends, shared: Arc<Shared>) -> Response {
    let mut response = route(request, ends, shared).await.unwrap_or_else(|status| {
        let mut refusal = with_body(status, "text/plain", status.to_string());
        // Its body may be unread.
        refusal.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        refusal
    });
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'self'"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn route(request: Request<Incoming>, ends: Ends, shared: Arc<Shared>) -> Answered {
    let (head, body) = request.into_parts();
    let (headers, site) = (&head.headers, &shared.site);
    let languages = text(headers, "accept-language").unwrap_or_default().split([',', ';']);
    let lang = shared.lang.or(languages.map(str::trim).find_map(Lang::parse)).unwrap_or_default();
    let notice = |status, said: Text| Ok(with_body(status, HTML, view::notice(&said, lang)));
    if !site.is_meant(headers, ends) {
        return notice(StatusCode::FORBIDDEN, t!("live-foreign"));
    }
    let (path, query) = (head.uri.path().trim_start_matches('/'), head.uri.query().unwrap_or_default());
    let is_secret = |given: &str| Sha256::digest(given) == Sha256::digest(&shared.secret);
    let is_teachers = site.admits_teacher(headers, ends)
        && text(headers, "authorization").and_then(|it| it.strip_prefix("Bearer ")).is_some_and(is_secret);
    let (sender, length) = (site.sender(headers, ends), body.size_hint().upper().unwrap_or(LARGEST_CALL));
    if !is_teachers && !shared.gate().request(sender, length.min(LARGEST_CALL), Instant::now()) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    match (&head.method, path) {
        (&Method::POST, "call") => json(&call(read(body, LARGEST_CALL).await?, sender, &shared).await?),
        (&Method::POST, "teacher-call") if is_teachers => {
            let request = read(body, LARGEST_TEACHERS_CALL).await?;
            json(&teacher::answer(shared, request).await.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?)
        }
        (&Method::POST, "teacher-call") => Err(StatusCode::FORBIDDEN),
        (&Method::GET | &Method::HEAD, "teacher") => match query.strip_prefix("key=") {
            _ if !site.admits_teacher(headers, ends) => notice(StatusCode::FORBIDDEN, t!("live-only-here")),
            Some(key) if !is_secret(key) => notice(StatusCode::FORBIDDEN, t!("live-wrong-secret")),
            _ => Ok(with_body(StatusCode::OK, HTML, view::teachers_page(&shared.parts, lang))),
        },
        (&Method::GET | &Method::HEAD, _) => enter(path, query, headers, sender, &shared, lang),
        _ => Err(StatusCode::METHOD_NOT_ALLOWED),
    }
}

/// All that takes the code in its address.
fn enter(path: &str, query: &str, headers: &HeaderMap, sender: IpAddr, shared: &Shared, lang: Lang) -> Answered {
    let ask = |status, refusal: Option<Refusal>| Ok(with_body(status, HTML, view::code_form(refusal, lang)));
    let (given, rest) = path.split_once('/').map_or((path, None), |(code, rest)| (code, Some(rest)));
    let typed = query.strip_prefix("code=").filter(|_| path.is_empty()).unwrap_or(given);
    // A space, or anything else that a browser escapes, has digits of its own.
    let code: String =
        (0..).zip(typed.split('%')).map(|(at, it)| digits_of(it.get(2 * at.min(1)..).unwrap_or(""))).collect();
    match (path, query) {
        ("", "") => return ask(StatusCode::OK, None),
        (_, _) if code.is_empty() => return ask(StatusCode::NOT_FOUND, Some(Refusal::WrongCode)),
        _ => {}
    }
    let front = shared.room.front.borrow().clone();
    match (shared.gate().try_code(sender, Attempt::Joining, code == front.code, Instant::now()), rest) {
        (Tried::Wrong, _) => ask(StatusCode::NOT_FOUND, Some(Refusal::WrongCode)),
        (Tried::TooSoon, _) => ask(StatusCode::TOO_MANY_REQUESTS, Some(Refusal::SlowDown)),
        (_, Some("course")) => Ok(cached(&front.material.course, "application/octet-stream", headers)),
        (_, None) if given == code => Ok(cached(&front.material.page, HTML, headers)),
        // Relative, since a proxy may have put the class in a folder.
        (_, None | Some("")) => {
            let place = format!("{}{code}", if rest.is_some() { "../" } else { "./" });
            Ok(with_headers(with_body(StatusCode::SEE_OTHER, HTML, ""), [(header::LOCATION, place)]))
        }
        _ => Err(StatusCode::NOT_FOUND),
    }
}

async fn call(mut call: Call, sender: IpAddr, shared: &Shared) -> Result<Answer, StatusCode> {
    let (link, token) = (call.link, call.token.clone());
    let refused = |refusal| Ok(Answer { link, outcome: Outcome::Refused(refusal) });
    if call.version != VERSION {
        return refused(Refusal::OtherVersion);
    }
    if !TOKEN_LENGTHS.contains(&token.len()) {
        return Err(StatusCode::BAD_REQUEST);
    }
    if !shared.gate().call(&token, Instant::now()) {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    let student = Student::new(&call.name).map_err(|_| StatusCode::BAD_REQUEST)?;
    let work = call.work.take().map(|work| HandIn::parse(work.as_bytes())).transpose();
    let events = work.map_err(|_| StatusCode::BAD_REQUEST)?.map_or(Vec::new(), |work| work.events);
    if events.len() > MOST_EVENTS_IN_A_CALL {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let caller = Arc::new(Caller { call, student, events });
    let ask = async |has_code: bool| {
        let caller = caller.clone();
        let answered = shared.room.ask(move |room| {
            let began = Instant::now();
            // The teacher may have opened another class while this waited.
            let has_code = has_code && caller.call.code == room.about.code;
            (room.answer(&caller, has_code), began.elapsed())
        });
        let ((mut outcome, took), is_saved) = answered.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
        shared.gate().charge(&token, took, Instant::now());
        if let Outcome::Seated(seated) = &mut outcome {
            seated.is_safe = is_saved;
        }
        Ok(Answer { link, outcome })
    };
    let try_code = |attempt| {
        let is_right = caller.call.code == shared.room.front.borrow().code;
        shared.gate().try_code(sender, attempt, is_right, Instant::now())
    };
    if !caller.call.is_seated {
        return match try_code(Attempt::Joining) {
            Tried::Right => ask(true).await,
            Tried::Wrong => refused(Refusal::WrongCode),
            Tried::TooSoon => refused(Refusal::SlowDown),
        };
    }
    let answer = ask(false).await?;
    // A seat that was taken while the disk was full is gone after a restart.
    let is_forgotten = matches!(answer.outcome, Outcome::Refused(Refusal::Unknown));
    if is_forgotten && try_code(Attempt::Returning) == Tried::Right { ask(true).await } else { Ok(answer) }
}

async fn read<T: DeserializeOwned>(body: Incoming, limit: u64) -> Result<T, StatusCode> {
    if body.size_hint().lower() > limit {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let whole = tokio::time::timeout(LONGEST_UPLOAD, Limited::new(body, limit as usize).collect()).await;
    let bytes = whole.map_err(|_| StatusCode::REQUEST_TIMEOUT)?.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?.to_bytes();
    serde_json::from_slice(&bytes).map_err(|_| StatusCode::BAD_REQUEST)
}

fn json(value: &impl Serialize) -> Answered {
    let bytes = serde_json::to_vec(value).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(with_body(StatusCode::OK, "application/json", bytes))
}

/// A device may keep it, and asks each time whether the lesson is still the same.
fn cached(resource: &Resource, kind: &'static str, headers: &HeaderMap) -> Response {
    let has = |name: &str, part: &str| text(headers, name).is_some_and(|value| value.contains(part));
    let response = if has("if-none-match", &resource.tag) {
        with_body(StatusCode::NOT_MODIFIED, kind, "")
    } else if has("accept-encoding", "gzip") {
        let gzipped = with_body(StatusCode::OK, kind, resource.gzipped.clone());
        with_headers(gzipped, [(header::CONTENT_ENCODING, "gzip".to_owned())])
    } else {
        with_body(StatusCode::OK, kind, resource.plain.clone())
    };
    let caching = [(header::CACHE_CONTROL, "private, no-cache"), (header::VARY, "Accept-Encoding")];
    let caching = caching.map(|(name, value)| (name, value.to_owned()));
    with_headers(response, caching.into_iter().chain([(header::ETAG, format!("W/\"{}\"", resource.tag))]))
}

fn with_body(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}

fn with_headers(mut response: Response, headers: impl IntoIterator<Item = (HeaderName, String)>) -> Response {
    response.headers_mut().extend(headers.into_iter().filter_map(|(name, value)| Some((name, value.parse().ok()?))));
    response
}
