//! Checks requests against Discord's OpenAPI spec, if `DISCORD_OPENAPI` names its file.

use std::{collections::HashMap, fs, sync::LazyLock};

use jsonschema::Validator;
use parking_lot::Mutex;
use serde_json::{Value, json};

static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI")?;
    Some(serde_json::from_slice(&fs::read(path).expect("DISCORD_OPENAPI names a file")).unwrap())
});

static VALIDATORS: LazyLock<Mutex<HashMap<String, Validator>>> = LazyLock::new(Mutex::default);

pub fn check(method: &str, path: &str, body: &Value) -> Result<(), String> {
    let Some(spec) = &*SPEC else { return Ok(()) };
    let operation = spec["paths"][path].get(method.to_lowercase()).ok_or("not in the spec")?;
    let Some(schema) = operation["requestBody"]["content"]["application/json"].get("schema") else {
        return if body.is_null() { Ok(()) } else { Err("takes no body".into()) };
    };
    // The docs want a string here and the spec an integer. The docs win.
    let mut body = body.clone();
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = command["default_member_permissions"].as_str() {
            command["default_member_permissions"] = bits.parse().map_err(|_| "bad permissions")?;
        }
    }
    let mut validators = VALIDATORS.lock();
    let validator = validators.entry(format!("{method} {path}")).or_insert_with(|| {
        let whole = json!({ "allOf": [schema], "components": spec["components"] });
        jsonschema::draft202012::new(&whole).unwrap()
    });
    validator.validate(&body).map_err(|error| format!("against the spec: {error}"))
}
