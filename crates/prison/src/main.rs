//! The `prison` command.

fn main() -> std::process::ExitCode {
    prison::cli::app().main()
}
