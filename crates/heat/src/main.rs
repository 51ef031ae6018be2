//! The `heat` command.

fn main() -> std::process::ExitCode {
    heat::cli::app().main()
}
