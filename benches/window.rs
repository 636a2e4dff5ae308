//! Measures the real window under Xvfb: start-up, idle load, memory, and the time from key to pixel.

#[cfg(target_os = "linux")]
#[path = "../tests/program/common.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod common;
#[cfg(target_os = "linux")]
#[path = "../tests/program/desk.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod desk;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("this benchmark needs Linux and Xvfb");
}

#[cfg(target_os = "linux")]
fn main() {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
    use x11rb::protocol::xtest::ConnectionExt;

    const DOWN_KEYCODE: u8 = 116;
    const IDLE: Duration = Duration::from_secs(10);

    let report = |what: &str, mut times: Vec<Duration>| {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{what}: median {median:.1?}, worst {worst:.1?} of {}", times.len());
    };
    let mut desk = desk::Desk::new("us");
    report(
        "first frame",
        Vec::from_iter((0..15).map(|_| {
            let time = desk.open(&[]);
            desk.quit();
            time
        })),
    );

    desk.open(&["tactix", "--size", "10x10", "--range", "99"]);
    let about = |file: &str| {
        std::fs::read_to_string(format!("/proc/{}/{file}", desk.process_id())).unwrap()
    };
    let seconds_run =
        || about("schedstat").split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9;
    for (place, (x, y)) in [("beside the keys", (2, 2)), ("over a key", (230, 757))] {
        desk.point_at(x, y);
        sleep(Duration::from_millis(1500));
        let before = seconds_run();
        sleep(IDLE);
        let share = 100.0 * (seconds_run() - before) / IDLE.as_secs_f64();
        println!("idle, pointer {place}: {share:.2}% of a core");
    }

    desk.point_at(2, 2);
    let key = |event| desk.connection.xtest_fake_input(event, DOWN_KEYCODE, 0, 0, 0, 0, 0).unwrap();
    // The left ruler and the first column, where the cursor moves.
    let cursor = || desk.part_of_picture(38, 89, 48, 192);
    report(
        "key to pixel",
        Vec::from_iter((0..60).map(|round| {
            sleep(Duration::from_millis(200 + round % 11));
            let (before, start) = (cursor(), Instant::now());
            key(KEY_PRESS_EVENT);
            desk.wait_until("the cursor to move", |_| cursor() != before);
            key(KEY_RELEASE_EVENT).check().unwrap();
            start.elapsed()
        })),
    );

    let status = about("status");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("peak memory: {}", peak.trim());
}
