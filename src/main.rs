fn main() -> std::process::ExitCode {
    cfx9850g::cfx_main()
}
