//! Chromium at a phone's size, driven through ChromeDriver on loopback.

use std::{net::SocketAddr, process::Stdio};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

pub struct Browser {
    client: reqwest::Client,
    session: String,
    driver: Child,
}

impl Browser {
    /// The name `daliz.test` leads to `server`, and no other name leads anywhere.
    pub async fn open(server: SocketAddr, language: &str) -> Self {
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").stdout(Stdio::piped()).process_group(0);
        let mut driver = command.spawn().expect("chromedriver is on the PATH");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = loop {
            let line = lines.next_line().await.unwrap().expect("chromedriver names its port");
            if let Some((_, port)) = line.split_once("started successfully on port ") {
                break port.trim_end_matches('.').to_owned();
            }
        };
        let flags = "headless disable-gpu disable-quic no-first-run disable-background-networking \
                     disable-component-update disable-sync no-proxy-server disable-dev-shm-usage";
        let mut args: Vec<_> = flags.split(' ').map(|flag| format!("--{flag}")).collect();
        args.push(format!(
            "--host-resolver-rules=MAP daliz.test {server}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        ));
        args.push(format!("--accept-lang={language}"));
        // Chromium does not start as root with its sandbox.
        args.extend(rustix::process::geteuid().is_root().then(|| "--no-sandbox".to_owned()));
        let phone = json!({ "deviceMetrics": { "width": 360, "height": 640, "pixelRatio": 2, "touch": true } });
        let wanted = json!({
            "goog:chromeOptions": { "args": args, "mobileEmulation": phone },
            "goog:loggingPrefs": { "browser": "SEVERE" },
            "timeouts": { "script": 60_000 },
        });
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut browser =
            Self { client, session: format!("http://127.0.0.1:{port}/session"), driver };
        let opened = browser.call("", json!({ "capabilities": { "alwaysMatch": wanted } })).await;
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser
    }

    async fn call(&self, path: &str, body: Value) -> Value {
        let request = self.client.post(format!("{}{path}", self.session)).body(body.to_string());
        let response = request.send().await.unwrap();
        let (status, text) = (response.status(), response.text().await.unwrap());
        assert!(status.is_success(), "{body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    pub async fn devtools(&self, command: &str, params: Value) -> Value {
        self.call("/goog/cdp/execute", json!({ "cmd": command, "params": params })).await
    }

    pub async fn go(&self, link: &str) {
        self.call("/url", json!({ "url": link })).await;
        self.until("document.querySelector('#text p')").await;
    }

    pub async fn value(&self, expression: &str) -> Value {
        self.call("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
            .await
    }

    /// Waits until an expression is true, looking again whenever the page changes.
    pub async fn until(&self, expression: &str) {
        let script = format!(
            "const done = arguments[0], look = () => ({expression}) && done();
             new MutationObserver(look).observe(document, {{ subtree: true, childList: true, attributes: true }});
             look();"
        );
        self.call("/execute/async", json!({ "script": script, "args": [] })).await;
    }

    pub async fn is_idle(&self) {
        self.until("document.body.ariaBusy === 'false'").await;
    }

    pub async fn shows(&self, text: &str) {
        self.until(&format!("document.body.innerText.includes({})", json!(text))).await;
    }

    /// A place on a board of this size, in squares from the middle of a1, as a point of the screen.
    pub async fn point(&self, size: u8, [column, row]: [f64; 2]) -> Value {
        let place = format!(
            "(({{ left, bottom, width }}, pitch = width / {size}) =>
                ({{ x: left + ({column} + 0.5) * pitch, y: bottom - ({row} + 0.5) * pitch }}))
             (document.querySelector('.groove').getBoundingClientRect())"
        );
        self.value(&place).await
    }

    /// `kind` is `touchStart`, `touchMove` or, with no point, `touchEnd`.
    pub async fn finger(&self, kind: &str, point: Option<Value>) {
        let points: Vec<_> = point.into_iter().collect();
        self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }))
            .await;
    }

    pub async fn tap(&self, point: Value) {
        self.finger("touchStart", Some(point)).await;
        self.finger("touchEnd", None).await;
    }

    pub async fn touch(&self, size: u8, place: [f64; 2]) {
        self.is_idle().await;
        self.tap(self.point(size, place).await).await;
    }

    pub async fn press(&self, label: &str) {
        let button = format!(
            "[...document.querySelectorAll('button')].find(it => !it.hidden && !it.disabled && it.innerText.includes({}))",
            json!(label)
        );
        self.until(&format!("document.body.ariaBusy === 'false' && {button}")).await;
        let middle = format!(
            "(it => ({{ x: it.x + it.width / 2, y: it.y + it.height / 2 }}))({button}.getBoundingClientRect())"
        );
        self.tap(self.value(&middle).await).await;
    }

    /// Presses keys, which WebDriver writes as characters.
    pub async fn type_keys(&self, keys: &str) {
        let stroke =
            |key: char| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let actions: Vec<_> = keys.chars().flat_map(stroke).collect();
        self.call(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }),
        )
        .await;
    }

    /// Checks that the page fits the screen, and saves it in the folder `WEB_SCREENSHOTS` if that is set.
    pub async fn look(&self, name: &str) {
        self.is_idle().await;
        if let Some(folder) = std::env::var_os("WEB_SCREENSHOTS") {
            let shot = self.devtools("Page.captureScreenshot", json!({})).await;
            let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), png).unwrap();
        }
        let size = self
            .value("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
            .await;
        assert_eq!(size, json!([360, 640]), "{name}");
    }

    /// The errors of the page's script and the breaches of its security policy.
    pub async fn errors(&self) -> Vec<Value> {
        let log = self.call("/se/log", json!({ "type": "browser" })).await;
        log.as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["source"] != "network")
            .cloned()
            .collect()
    }
}

impl Drop for Browser {
    /// Chromium would outlive its driver, so their whole process group is ended.
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(group) = self.driver.id().and_then(|id| Pid::from_raw(id.cast_signed())) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}
