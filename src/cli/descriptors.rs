//! The limit on open files, which each connection counts against.

/// Raises the limit as far as a process may, and returns it. `None` if there is none.
#[cfg(unix)]
pub(super) fn raise_limit() -> Option<usize> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    // If the system refuses, as macOS does an unlimited one, the limit stays as it was.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    getrlimit(Resource::Nofile).current?.try_into().ok()
}

#[cfg(not(unix))]
pub(super) fn raise_limit() -> Option<usize> {
    None
}
