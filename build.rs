fn main() {
    // The migrations and the browser client are embedded, and Cargo does not notice a new file by itself.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=src/web");
}
