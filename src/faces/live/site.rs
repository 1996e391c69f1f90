//! Where the server can be reached, and whether a request was meant for it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use hyper::header::{FORWARDED, HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, Uri};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::base::order::Order;
use crate::base::text::{Text, io_reason, t};

/// Short enough to read out. After these, any free port will do.
const USUAL_PORTS: std::ops::Range<u16> = 8000..8010;
const FORWARDED_FOR: &str = "x-forwarded-for";
/// Parts of the names of interfaces that lead to no classroom.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "virtual", "vmnet", "vmware", "tun", "vpn"];

/// The address that a school's proxy gives the class.
#[derive(Clone)]
pub(crate) struct PublicUrl {
    /// With no slash at its end.
    base: String,
    origin: String,
    host: String,
}

pub(super) struct Site {
    pub bound: SocketAddr,
    public: Option<PublicUrl>,
    has_remote_teacher: bool,
}

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub peer: IpAddr,
    pub local: IpAddr,
}

impl PublicUrl {
    pub fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.parse().ok().filter(|uri: &Uri| uri.query().is_none())?;
        let (scheme, authority) = (uri.scheme_str()?, uri.authority()?.as_str().to_lowercase());
        let usual_port = match scheme {
            "http" => ":80",
            "https" => ":443",
            _ => return None,
        };
        let origin = format!("{scheme}://{}", authority.trim_end_matches(usual_port));
        let base = format!("{origin}{}", uri.path().trim_end_matches('/'));
        Some(Self { base, origin, host: uri.host()?.to_lowercase() })
    }
}

impl Ends {
    pub fn is_one_computer(self) -> bool {
        self.peer == self.local || self.peer == Ipv4Addr::LOCALHOST
    }
}

impl Site {
    /// Where `wanted` names no port, it takes the `last` one if that is free, so that students' pages find it again.
    pub fn bind(
        wanted: Option<SocketAddr>,
        last: u16,
        public: Option<PublicUrl>,
        has_remote_teacher: bool,
    ) -> Result<(Self, TcpListener), Text> {
        let address = wanted.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let preferred = [last].into_iter().chain(USUAL_PORTS.filter(|_| wanted.is_none()));
        let ports = preferred.filter(|&port| port != 0 && address.port() == 0).chain([address.port()]);
        let addresses: Vec<SocketAddr> = ports.map(|port| SocketAddr::new(address.ip(), port)).collect();
        let listen = || {
            let listener = TcpListener::bind(&addresses[..])?;
            listener.set_nonblocking(true)?;
            Ok((Self { bound: listener.local_addr()?, public, has_remote_teacher }, listener))
        };
        listen().map_err(|error| t!("live-cannot-listen", address = address.to_string(), reason = io_reason(&error)))
    }

    /// For students, the likeliest first. A computer may be on several networks.
    pub fn addresses(&self) -> Vec<String> {
        match &self.public {
            Some(public) => vec![public.base.clone()],
            None => self.own_addresses(),
        }
    }

    pub fn teachers_address(&self) -> String {
        match self.has_remote_teacher {
            true => self.addresses().swap_remove(0),
            false if self.bound.ip().is_unspecified() => self.url(Ipv4Addr::LOCALHOST.into()),
            false => self.url(self.bound.ip()),
        }
    }

    fn url(&self, address: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(address, self.bound.port()))
    }

    fn own_addresses(&self) -> Vec<String> {
        if !self.bound.ip().is_unspecified() {
            return vec![self.url(self.bound.ip())];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let found = interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()));
        likeliest(found).into_iter().map(|address| self.url(address)).collect()
    }

    /// Any other name may be a site that has pointed itself at this computer, and any other origin is another site.
    pub fn is_meant(&self, headers: &HeaderMap, ends: Ends) -> bool {
        let Some(authority) = text(headers, HOST.as_str()).and_then(|host| host.parse::<Authority>().ok()) else {
            return false;
        };
        let host = authority.host().trim_matches(['[', ']']).to_lowercase();
        let is_own = host.parse() == Ok(ends.local) || (host == "localhost" && ends.local.is_loopback());
        let is_known = |origin: &str| {
            origin.strip_prefix("http://") == Some(authority.as_str())
                || self.public.as_ref().is_some_and(|public| public.origin == origin)
        };
        (is_own || self.is_public(headers)) && headers.get(ORIGIN).is_none_or(|it| it.to_str().is_ok_and(is_known))
    }

    fn is_public(&self, headers: &HeaderMap) -> bool {
        let authority = text(headers, HOST.as_str()).and_then(|host| host.parse::<Authority>().ok());
        self.public.as_ref().zip(authority).is_some_and(|(public, it)| it.host().eq_ignore_ascii_case(&public.host))
    }

    /// A proxy on this computer brings everybody's requests from here.
    pub fn admits_teacher(&self, headers: &HeaderMap, ends: Ends) -> bool {
        let is_other_name =
            self.is_public(headers) && self.public.as_ref().is_some_and(|it| it.host.parse() != Ok(ends.local));
        let is_relayed = is_other_name || headers.contains_key(FORWARDED) || headers.contains_key(FORWARDED_FOR);
        self.has_remote_teacher || (ends.is_one_computer() && !is_relayed)
    }

    /// Whose request it is. Only a proxy on this computer is believed, since anybody can send the header.
    pub fn sender(&self, headers: &HeaderMap, ends: Ends) -> IpAddr {
        let relayed = text(headers, FORWARDED_FOR).filter(|_| self.public.is_some() && ends.is_one_computer());
        relayed.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(ends.peer)
    }
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let rank = |(name, address): (&str, IpAddr)| {
        let IpAddr::V4(address) = address else { return None };
        let is_virtual = VIRTUAL.iter().any(|part| name.to_lowercase().contains(part));
        (!address.is_loopback()).then_some(((address.is_link_local(), is_virtual, !address.is_private()), address))
    };
    let mut ranked: Vec<_> = interfaces.filter_map(rank).collect();
    ranked.order_by_key(|(rank, _)| *rank);
    let nowhere = ranked.is_empty().then_some(Ipv4Addr::LOCALHOST);
    ranked.into_iter().map(|(_, address)| address).chain(nowhere).map(IpAddr::V4).collect()
}

/// By rows, with `true` for dark and with the light margin that a camera needs. Empty for an address too long to draw.
pub(crate) fn qr_code(url: &str) -> Vec<Vec<bool>> {
    const MARGIN: i32 = 2;
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return Vec::new() };
    let along = || -MARGIN..code.size() + MARGIN;
    along().map(|y| along().map(|x| code.get_module(x, y)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rooms_network_comes_before_virtual_ones() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.7"),
        ];
        let found = likeliest(interfaces.into_iter().map(|(name, address)| (name, address.parse().unwrap())));
        assert_eq!(Vec::from_iter(found.iter().map(IpAddr::to_string)), ["192.168.1.7", "172.20.0.1", "169.254.3.4"]);
        assert_eq!(likeliest(std::iter::empty()), [IpAddr::V4(Ipv4Addr::LOCALHOST)]);
    }

    #[test]
    fn only_this_computer_gets_the_teachers_page_unless_asked() {
        let site = |has_remote_teacher| Site { bound: ([0; 4], 8000).into(), public: None, has_remote_teacher };
        let from = |peer: [u8; 4]| Ends { peer: peer.into(), local: [192, 168, 1, 7].into() };
        let headers = HeaderMap::new();
        assert!(site(false).admits_teacher(&headers, from([192, 168, 1, 7])));
        assert!(!site(false).admits_teacher(&headers, from([192, 168, 1, 8])));
        assert!(site(true).admits_teacher(&headers, from([192, 168, 1, 8])));
        assert_eq!(site(false).teachers_address(), "http://127.0.0.1:8000");
    }

    #[test]
    fn a_public_url_is_as_a_browser_spells_its_origin() {
        let public = PublicUrl::parse("https://Maths.School.test:443/live/").unwrap();
        assert_eq!([public.base, public.origin], ["https://maths.school.test/live", "https://maths.school.test"]);
        assert!(
            ["school.test", "ftp://school.test", "http://a.test/?b"].iter().all(|it| PublicUrl::parse(it).is_none())
        );
    }
}
