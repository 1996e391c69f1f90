fn main() -> std::process::ExitCode {
    fewest::run()
}
