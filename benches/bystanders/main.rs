//! What other players feel while one client, or the operator, does something heavy.
//!
//! `cargo bench --bench bystanders -- abuse maintenance` runs the parts that are named, or else both.

mod abuse;
mod maintenance;
mod probe;
#[path = "../support/mod.rs"]
mod support;

fn main() -> support::Result<()> {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    support::run(async {
        if is_wanted("abuse") {
            abuse::measure().await?;
        }
        if is_wanted("maintenance") {
            maintenance::measure().await?;
        }
        Ok(())
    })
}
