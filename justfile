# List the recipes
default:
    @just --list --unsorted

# Run every test
test:
    cargo test --workspace --locked

# Check formatting, lints, documentation and the libraries without the command line
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features --locked -- -D warnings
    cargo clippy --locked --no-default-features -p graveyard -p heat -p prison -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --locked

# Run the fixtures, then accept or reject each changed snapshot (needs cargo-insta)
review:
    cargo insta test --workspace --test fixtures --review

# Time each solver beside its rivals
bench:
    cargo bench --workspace --locked --bench compare

# Draw the pictures in docs/
pictures:
    for problem in graveyard heat prison; do \
        cargo run --quiet -p $problem -- explain -o docs/$problem.svg < testdata/$problem/explain-route.in || exit; \
    done
