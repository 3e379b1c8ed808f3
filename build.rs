fn main() {
    // The browser client is embedded, and Cargo does not notice a new file by itself.
    println!("cargo:rerun-if-changed=src/web");
}
