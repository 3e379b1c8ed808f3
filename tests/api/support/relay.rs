use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

/// Stands between a server and its PostgreSQL, in place of the network.
pub struct Relay {
    /// The database's, by way of the relay.
    pub url: String,
    host: Arc<Mutex<String>>,
    cuts: Arc<AtomicUsize>,
}

impl Relay {
    pub fn to(database: &str) -> Self {
        let address = database.split(['@', '/']).nth(3).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = database.replace(&address, &listener.local_addr().unwrap().to_string());
        let relay = Self { url, host: Arc::new(Mutex::new(address)), cuts: Arc::default() };
        let (host, cuts) = (Arc::clone(&relay.host), Arc::clone(&relay.cuts));
        thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let Ok(far) = TcpStream::connect(&*host.lock().unwrap()) else { continue };
                pass_on(&near, &far, &cuts);
                pass_on(&far, &near, &cuts);
            }
        });
        relay
    }

    /// New connections go to another host.
    pub fn lead_to(&self, address: &str) {
        address.clone_into(&mut self.host.lock().unwrap());
    }

    /// The open connections carry nothing more, yet are not closed. New ones work, as after a failover.
    pub fn cut(&self) {
        self.cuts.fetch_add(1, Ordering::SeqCst);
    }
}

fn pass_on(from: &TcpStream, to: &TcpStream, cuts: &Arc<AtomicUsize>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    let (cuts_before, cuts) = (cuts.load(Ordering::SeqCst), Arc::clone(cuts));
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let is_whole = || cuts.load(Ordering::SeqCst) == cuts_before;
        let mut bytes = [0; 8192];
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            if is_whole() && to.write_all(&bytes[..length]).is_err() {
                break;
            }
        }
        if is_whole() {
            let _ = to.shutdown(Shutdown::Both);
        }
    });
}
