//! The `prison` command again, because Cargo gives a crate's tests only its own binaries. The command
//! line is the same for every problem, so one serves to test it.

fn main() -> std::process::ExitCode {
    prison::cli::app().main()
}
