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

# Check each problem's packages with BAPCtools and problemtools; `--tex` builds the statements too
hosting *options:
    .ci/hosting {{ options }}

# Draw the pictures in docs/ and in the statements (needs rsvg-convert)
pictures:
    for problem in graveyard heat prison; do \
        cargo run --quiet -p $problem -- explain -o docs/$problem.svg < testdata/$problem/explain-route.in || exit; \
        cargo run --quiet -p $problem -- explain --format svg --title "Sample 1" crates/$problem/hosting/sample-1.in \
            | rsvg-convert --width 900 --output crates/$problem/hosting/picture.png || exit; \
    done
