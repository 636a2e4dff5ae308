//! What we ask of the operating system directly, because the window library does not offer it.
//!
//! Each system has one file, with a `Desktop` that has the same methods. These only make calls and pass
//! events on. The decisions are made in `window/`, where tests on any system can reach them.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod system;

pub(super) use system::Desktop;
pub(crate) use system::Preparation;
pub(in crate::host) use system::on_console_close;

/// The part of a monitor that windows may use, in the units of the window's size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct WorkArea {
    pub corner: [i32; 2],
    pub size: [u32; 2],
    /// The user's display scaling, where 1 is the usual size.
    pub density: f32,
}

/// The system's handle for a window.
pub(super) type Handle = *mut std::ffi::c_void;
