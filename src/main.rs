fn main() -> std::process::ExitCode {
    tablero::run()
}
