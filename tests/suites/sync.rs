//! The sync engine, In Sync and Deep Cuts.

#![cfg(test)]

mod sync {
    mod checking;
    mod dealing;
    mod over_quic;
    mod rounds;
    mod shipped;

    use serde_json::{Value, json};
    use two_keys_rules::{Role, engine_named};
    use two_keys_tests::playing::Bench;

    /// The starter file, whose rounds are match, predict, spectrum, telepathy and ranking.
    fn starter() -> String {
        engine_named("sync").unwrap().starter("sample")
    }

    fn prompt(bench: &Bench) -> Value {
        bench.attempt.view(Role::A, &two_keys_tests::playing::names())["prompt"].take()
    }

    fn answer(bench: &mut Bench, role: Role, value: &Value) {
        bench.act(role, &json!({ "type": "answer", "value": value })).unwrap();
    }

    fn both(bench: &mut Bench, kind: &str) {
        for role in Role::BOTH {
            bench.act(role, &json!({ "type": kind })).unwrap();
        }
    }

    /// Plays one prompt through.
    fn exchange(bench: &mut Bench, a: &Value, b: &Value) {
        answer(bench, Role::A, a);
        answer(bench, Role::B, b);
        both(bench, "next");
    }
}
