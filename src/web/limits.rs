//! How much one client, and all of them together, may ask of the web board.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use quick_cache::unsync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::time::Timestamp;

/// A client may make a burst of requests, and then one after each interval.
const BURST: u32 = 120;
const INTERVAL: Duration = Duration::from_millis(100);
const CLIENTS_REMEMBERED: usize = 4096;
/// Requests take turns at the database, so more than this could only wait.
const MOST_REQUESTS: usize = 256;
const MOST_STREAMS: usize = 2000;
/// People behind one router share an address, so this is enough for a club's room.
const MOST_STREAMS_A_CLIENT: usize = 40;

/// An IPv4 address, or the network of an IPv6 address, in which one host can take any number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// A proxy on this machine or its private network appends the address that it saw to
    /// `X-Forwarded-For`. From anyone else, that header is only a claim.
    pub fn new(peer: IpAddr, forwarded_for: Option<&str>) -> Self {
        let is_proxy = match peer.to_canonical() {
            IpAddr::V4(address) => address.is_loopback() || address.is_private(),
            IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
        };
        let forwarded = forwarded_for.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        let address = if is_proxy { forwarded.unwrap_or(peer) } else { peer };
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Limits {
    /// When each client's allowance is whole again.
    refilled_at: Mutex<Cache<Client, Timestamp>>,
    streams: Arc<Mutex<HashMap<Client, usize>>>,
    requests: Arc<Semaphore>,
}

/// A place among the requests that are being served, which is given up once its last copy is dropped.
#[derive(Clone)]
pub struct RequestPlace {
    _permit: Arc<OwnedSemaphorePermit>,
}

/// A client's place among the open streams, which is given up on drop.
pub struct StreamPlace(Arc<Mutex<HashMap<Client, usize>>>, Client);

impl Default for Limits {
    fn default() -> Self {
        Self {
            refilled_at: Mutex::new(Cache::new(CLIENTS_REMEMBERED)),
            streams: Arc::default(),
            requests: Arc::new(Semaphore::new(MOST_REQUESTS)),
        }
    }
}

impl Limits {
    pub fn allows_request(&self, client: Client, now: Timestamp) -> bool {
        let (mut clients, latest) = (self.refilled_at.lock(), now + INTERVAL * BURST);
        // The clock may have been set back since the client's last request.
        let refilled_at = clients.get(&client).map_or(now, |&at| at.clamp(now, latest));
        let is_allowed = refilled_at < latest;
        clients.insert(client, if is_allowed { refilled_at + INTERVAL } else { refilled_at });
        is_allowed
    }

    pub fn begin_request(&self) -> Option<RequestPlace> {
        Some(RequestPlace { _permit: self.requests.clone().try_acquire_owned().ok()?.into() })
    }

    pub fn open_stream(&self, client: Client) -> Option<StreamPlace> {
        let mut streams = self.streams.lock();
        let own = streams.get(&client).copied().unwrap_or(0);
        if own >= MOST_STREAMS_A_CLIENT || streams.values().sum::<usize>() >= MOST_STREAMS {
            return None;
        }
        streams.insert(client, own + 1);
        Some(StreamPlace(self.streams.clone(), client))
    }
}

impl Drop for StreamPlace {
    fn drop(&mut self) {
        let mut streams = self.0.lock();
        if let Some(others @ 1..) = streams.remove(&self.1).map(|own| own - 1) {
            streams.insert(self.1, others);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_nearby_proxy_is_believed_and_an_ipv6_network_is_one_client() {
        let client =
            |peer: &str, forwarded| Client::new(peer.parse().unwrap(), forwarded).0.to_string();
        assert_eq!(client("127.0.0.1", Some("198.51.100.1, 192.0.2.7")), "192.0.2.7");
        assert_eq!(client("::ffff:172.17.0.1", Some("192.0.2.7")), "192.0.2.7");
        assert_eq!(client("192.0.2.9", Some("192.0.2.7")), "192.0.2.9");
        assert_eq!(client("2001:db8::1:2", None), "2001:db8::");
    }

    #[test]
    fn a_request_keeps_its_place_while_its_press_goes_on() {
        let limits = Limits::default();
        let mut places: Vec<_> = std::iter::from_fn(|| limits.begin_request()).collect();
        assert_eq!(places.len(), MOST_REQUESTS);
        let of_press = places[0].clone();
        places.swap_remove(0);
        assert!(limits.begin_request().is_none());
        drop(of_press);
        assert!(limits.begin_request().is_some());
    }

    #[test]
    fn all_clients_together_have_a_limit_on_streams() {
        let limits = Limits::default();
        let open = |number: usize| limits.open_stream(Client(IpAddr::V4((number as u32).into())));
        let mut places: Vec<_> = (0..=MOST_STREAMS).filter_map(open).collect();
        assert_eq!(places.len(), MOST_STREAMS);
        places.pop();
        assert!(open(0).is_some());
    }
}
