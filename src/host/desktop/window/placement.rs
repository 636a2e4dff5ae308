//! Which skin suits a screen, and how large and where its window opens.

use crate::host::desktop::platform::WorkArea;
use crate::host::front::Settings;
use crate::host::skin::Skin;

/// The longest side that is drawn, in pixels. A larger window has the picture in its top left corner.
const LONGEST_SIDE: u32 = 8192;
/// The width and height that the title bar and the frame add, at a density of 1.
const FRAME: [f32; 2] = [16.0, 40.0];
/// The work area to assume if the system reports none.
pub(super) const USUAL_AREA: WorkArea =
    WorkArea { corner: [0, 0], size: [1280, 720], density: 1.0 };

impl WorkArea {
    /// Returns the largest content area that a window can have.
    fn room(self) -> [u32; 2] {
        [0, 1].map(|axis| self.size[axis].saturating_sub((FRAME[axis] * self.density) as u32))
    }

    /// Returns the corner for the frame of a window of this size: as near to `wanted` as keeps all of
    /// the window in the area, or else so that it is centred.
    pub(super) fn corner_for(self, size: [u32; 2], wanted: Option<[i32; 2]>) -> [i32; 2] {
        [0, 1].map(|axis| {
            let (first, spare) = (self.corner[axis], self.room()[axis].saturating_sub(size[axis]));
            match wanted {
                Some(wanted) => wanted[axis].clamp(first, first.saturating_add_unsigned(spare)),
                None => first.saturating_add_unsigned(spare / 2),
            }
        })
    }

    #[cfg(any(test, not(windows)))]
    fn span(&self, axis: usize) -> std::ops::Range<i32> {
        self.corner[axis]..self.corner[axis].saturating_add_unsigned(self.size[axis])
    }
}

/// Returns a point of the title bar, which tells a window's monitor. The corner itself may overhang.
pub(super) fn on_title_bar([x, y]: [i32; 2]) -> [i32; 2] {
    [x.saturating_add(80), y.saturating_add(20)]
}

/// Returns the monitor that has this point, or else the one nearest to it.
#[cfg(any(test, not(windows)))]
pub(in crate::host::desktop) fn nearest(
    monitors: impl IntoIterator<Item = WorkArea>,
    point: [i32; 2],
) -> Option<WorkArea> {
    let distance = |monitor: &WorkArea, axis: usize| {
        let (span, at) = (monitor.span(axis), i64::from(point[axis]));
        (i64::from(span.start) - at).max(at + 1 - i64::from(span.end)).max(0)
    };
    monitors.into_iter().min_by_key(|monitor| distance(monitor, 0) + distance(monitor, 1))
}

/// The part of `free` that lies on the monitor nearest to `point`. X11 gives one area for all monitors.
#[cfg(any(test, not(any(windows, target_os = "macos"))))]
pub(in crate::host::desktop) fn on_one_monitor(
    free: WorkArea,
    monitors: impl IntoIterator<Item = WorkArea>,
    point: [i32; 2],
) -> WorkArea {
    let Some(monitor) = nearest(monitors, point) else { return free };
    let shared = [0, 1].map(|axis| {
        let (own, free) = (monitor.span(axis), free.span(axis));
        own.start.max(free.start)..own.end.min(free.end)
    });
    match shared {
        [across, down] if across.is_empty() || down.is_empty() => monitor,
        [across, down] => WorkArea {
            corner: [across.start, down.start],
            size: [across.len() as u32, down.len() as u32],
            ..monitor
        },
    }
}

/// Returns the display scaling that `Xft.dpi` sets in X11's resources, from 1 to 4.
#[cfg(any(test, not(any(windows, target_os = "macos"))))]
pub(in crate::host::desktop) fn density_in(resources: &str) -> f32 {
    const USUAL_DPI: f32 = 96.0;
    let dpi = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok());
    dpi.filter(|dpi: &f32| dpi.is_finite()).map_or(1.0, |dpi| (dpi / USUAL_DPI).clamp(1.0, 4.0))
}

/// Returns the classic skin if it fits with its LCD at 3×, and otherwise the wide one.
pub(super) fn first_skin(area: WorkArea) -> &'static Skin {
    let [classic, wide] =
        ["classic", "wide"].map(|name| Skin::built_in(name).expect("the skin is built in"));
    let fits =
        classic.size_at_scale(3).into_iter().zip(area.room()).all(|(side, room)| side <= room);
    if fits { classic } else { wide }
}

/// Returns the size at which the LCD is 1×. In a smaller window, keys would be cut off.
pub(super) fn least_size(skin: &Skin) -> [u32; 2] {
    skin.size_at_scale(1)
}

/// The remembered size, or else the skin's own, shrunk to what the screen can show.
pub(super) fn opening_size(settings: &Settings, skin: &Skin, area: WorkArea) -> [u32; 2] {
    let (least, room) = (least_size(skin), area.room());
    let remembered = skin
        .name
        .and_then(|name| settings.sizes.get(name))
        .filter(|size| size[0] >= least[0] && size[1] >= least[1]);
    let natural = skin.size_at_scale(skin.scale).map(|side| side as f32 * area.density);
    let wanted = remembered.map_or(natural, |size| size.map(|side| side.min(LONGEST_SIDE) as f32));
    let shrink = (room[0] as f32 / wanted[0]).min(room[1] as f32 / wanted[1]).min(1.0);
    [0, 1].map(|axis| ((wanted[axis] * shrink).round() as u32).max(least[axis]))
}

/// Returns the size to draw at for a size that the system reports, or `None` for a minimised window.
pub(super) fn drawable(reported: [usize; 2]) -> Option<[u32; 2]> {
    (!reported.contains(&0)).then(|| reported.map(|side| side.min(LONGEST_SIDE as usize) as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(corner: [i32; 2], size: [u32; 2]) -> WorkArea {
        WorkArea { corner, size, density: 1.0 }
    }

    #[test]
    fn a_first_window_has_a_skin_and_a_size_that_suit_the_screen() {
        for (size, density, name, opens_at) in [
            ([1920, 1032], 1.0, "classic", [460, 960]),
            ([1366, 720], 1.0, "wide", [1296, 636]),
            ([1280, 672], 1.0, "wide", [1264, 620]),
            ([1440, 790], 1.0, "wide", [1296, 636]),
            ([1920, 1008], 1.5, "wide", [1896, 930]),
            ([3840, 2064], 2.0, "classic", [920, 1920]),
        ] {
            let area = WorkArea { corner: [0, 0], size, density };
            let skin = first_skin(area);
            assert_eq!(
                (skin.name, opening_size(&Settings::default(), skin, area)),
                (Some(name), opens_at)
            );
        }
    }

    #[test]
    fn a_remembered_size_is_kept_unless_it_is_too_large_or_useless() {
        for (size, opens_at) in [
            ([700, 900], [700, 900]),
            ([700, 1400], [520, 1040]),
            ([1, 1], [460, 960]),
            ([u32::MAX; 2], [1040, 1040]),
        ] {
            let settings =
                Settings { sizes: [("classic".to_owned(), size)].into(), ..Settings::default() };
            let skin = Skin::built_in("classic").unwrap();
            assert_eq!(opening_size(&settings, skin, area([0, 0], [1920, 1080])), opens_at);
        }
    }

    #[test]
    fn a_window_stands_in_the_free_part_of_the_pointers_monitor() {
        let (free, monitors) = (
            area([0, 30], [3200, 1050]),
            [area([0, 0], [1920, 1080]), area([1920, 0], [1280, 800])],
        );
        let right = on_one_monitor(free, monitors, [2000, 5]);
        assert_eq!(
            (right, right.corner_for([540, 304], None)),
            (area([1920, 30], [1280, 770]), [2282, 243])
        );
        assert_eq!(on_one_monitor(free, [], [2000, 5]), free);
    }

    #[test]
    fn a_remembered_corner_is_kept_as_far_as_the_window_stays_on_a_monitor() {
        let (free, monitors) = (
            area([0, 30], [3200, 1050]),
            [area([0, 0], [1920, 1080]), area([1920, 0], [1280, 800])],
        );
        for (corner, opens_at) in [
            ([100, 200], [100, 200]),
            ([-50, 0], [0, 30]),
            ([1913, 100], [1920, 100]),
            ([2500, 1000], [2500, 456]),
            ([9000, 100], [2644, 100]),
            ([i32::MAX; 2], [2644, 456]),
            ([i32::MIN; 2], [0, 30]),
        ] {
            let area = on_one_monitor(free, monitors, on_title_bar(corner));
            assert_eq!(area.corner_for([540, 304], Some(corner)), opens_at, "{corner:?}");
        }
    }

    #[test]
    fn the_density_follows_any_sensible_dpi() {
        let density = |dpi| density_in(&format!("Xft.antialias:\t1\nXft.dpi:\t{dpi}\n"));
        assert_eq!(
            ["192", "120.0", "0", "-96", "1e9", "NaN", "high"].map(density),
            [2.0, 1.25, 1.0, 1.0, 4.0, 1.0, 1.0]
        );
    }

    #[test]
    fn a_minimised_window_has_no_size() {
        assert_eq!(
            [[0, 0], [460, 0], [460, 99_999]].map(drawable),
            [None, None, Some([460, 8192])]
        );
    }
}
