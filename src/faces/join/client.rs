//! Carries a terminal's calls to a live class.

use std::time::Duration;

use ureq::Agent;
use ureq::http::StatusCode;
use ureq::tls::{RootCerts, TlsConfig};

use super::address::Address;
use crate::base::text::{Text, t};
use crate::faces::link::{Answer, Call, Outcome, Refusal};

const TO_CONNECT: Duration = Duration::from_secs(3);
const TO_ANSWER: Duration = Duration::from_secs(5);
const TO_FINISH: Duration = Duration::from_secs(60);
const LARGEST_ANSWER: u64 = 128 << 20;

pub(crate) struct Client {
    agent: Agent,
    base: String,
}

pub(crate) enum Unfetched {
    Refused(Refusal),
    Unreachable(Text),
}

impl Client {
    pub fn new(address: &Address) -> Self {
        // Its successor would need more than a C compiler on some machines, and the room's own network has no TLS at all.
        #[allow(deprecated)]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let config = Agent::config_builder()
            // A school's web proxy leads out of the room, and so may a redirection.
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_connect(Some(TO_CONNECT))
            .timeout_recv_response(Some(TO_ANSWER))
            .timeout_global(Some(TO_FINISH))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build());
        Self { agent: config.build().into(), base: address.base.clone() }
    }

    /// The course, packed.
    pub fn course(&self, code: &str) -> Result<Vec<u8>, Unfetched> {
        let unreachable =
            |reason: String| Unfetched::Unreachable(t!("join-unreachable", address = &self.base, reason = reason));
        let answered = self.agent.get(format!("{}/{code}/course", self.base)).call();
        let mut response = answered.map_err(|error| unreachable(error.to_string()))?;
        match response.status() {
            StatusCode::OK => response
                .body_mut()
                .with_config()
                .limit(LARGEST_ANSWER)
                .read_to_vec()
                .map_err(|it| unreachable(it.to_string())),
            StatusCode::NOT_FOUND => Err(Unfetched::Refused(Refusal::WrongCode)),
            StatusCode::TOO_MANY_REQUESTS => Err(Unfetched::Refused(Refusal::SlowDown)),
            status => Err(unreachable(status.to_string())),
        }
    }

    /// None if no answer came. Being told to slow down is no sign of that, so it waits and asks once more.
    pub fn call(&self, call: &Call) -> Option<Outcome> {
        let body = serde_json::to_vec(call).ok()?;
        let post = || self.agent.post(format!("{}/call", self.base)).content_type("application/json").send(&body);
        let mut response = post().ok()?;
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            std::thread::sleep(Duration::from_secs(1));
            response = post().ok()?;
        }
        let bytes = response.body_mut().with_config().limit(LARGEST_ANSWER).read_to_vec().ok()?;
        serde_json::from_slice::<Answer>(&bytes).ok().map(|answer| answer.outcome)
    }
}
