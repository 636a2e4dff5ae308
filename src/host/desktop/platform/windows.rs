//! The system calls for Windows. Our window procedure sees each message before the window library's.
#![expect(unsafe_code, reason = "calls to Windows")]

use std::cell::{Cell, RefCell};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromPoint,
};
use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, SetConsoleCtrlHandler,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForMonitor, MDT_EFFECTIVE_DPI,
    SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, ReleaseCapture, SetCapture, VK_MENU,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Handle, WorkArea};
use crate::host::desktop::window::{Input, KeyEvent, MouseEvent};

/// The icon's resource id in `packaging/cfx.res`.
const ICON_ID: usize = 1;

thread_local! {
    static INPUTS: RefCell<Option<Sender<Input>>> = const { RefCell::new(None) };
    static LIBRARYS_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    /// The window's least size, including its frame.
    static LEAST_SIZE: Cell<[i32; 2]> = const { Cell::new([0; 2]) };
    /// Where the window's frame was last, unless minimised or maximised. A closed window cannot be asked.
    static CORNER: Cell<Option<[i32; 2]>> = const { Cell::new(None) };
}

/// Asks Windows for the monitor's real pixels. Otherwise it would stretch the picture.
pub struct Preparation;

impl Preparation {
    pub fn make() -> Option<Self> {
        // SAFETY: it takes no pointer.
        let is_done =
            unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        (is_done != 0).then_some(Self)
    }
}

/// Calls `ask_to_end` when the console closes, then blocks, or Windows would end us before we save.
pub fn on_console_close(ask_to_end: fn()) {
    static ASK_TO_END: OnceLock<fn()> = OnceLock::new();
    extern "system" fn handle(event: u32) -> i32 {
        if let (CTRL_CLOSE_EVENT, Some(ask_to_end)) = (event, ASK_TO_END.get()) {
            ask_to_end();
            std::thread::sleep(Duration::MAX);
        }
        0
    }
    if ASK_TO_END.set(ask_to_end).is_ok() {
        // SAFETY: the handler is a function, which lives for ever.
        unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
    }
}

pub struct Desktop;

impl Desktop {
    pub fn connect(inputs: Sender<Input>) -> Option<Self> {
        INPUTS.set(Some(inputs));
        Some(Self)
    }

    /// Returns the usable area of the monitor that is nearest to `point`, or else to the pointer.
    pub fn work_area(&self, point: Option<[i32; 2]>) -> Option<WorkArea> {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        let (mut pointer, [mut dpi, mut dpi_down]) =
            (POINT::default(), [USER_DEFAULT_SCREEN_DPI; 2]);
        // SAFETY: each pointer is to a local of the right type.
        let is_known = unsafe {
            GetCursorPos(&mut pointer);
            let point = point.map_or(pointer, |[x, y]| POINT { x, y });
            let monitor = MonitorFromPoint(point, MONITOR_DEFAULTTONEAREST);
            GetDpiForMonitor(monitor, MDT_EFFECTIVE_DPI, &mut dpi, &mut dpi_down);
            GetMonitorInfoW(monitor, &mut info) != 0
        };
        let (area, density) = (info.rcWork, dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32);
        is_known.then(|| WorkArea {
            corner: [area.left, area.top],
            size: size_of_rect(area).map(|side| side as u32),
            density,
        })
    }

    /// Gives a new window its icon and listens to it. A console that only we use came from a double
    /// click, and is closed.
    pub fn adopt(&mut self, window: Handle) -> Option<()> {
        // SAFETY: the window is ours and open, and what was its procedure has a procedure's type.
        unsafe {
            let icon = LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(ICON_ID));
            for kind in [ICON_SMALL, ICON_BIG] {
                SendMessageW(window, WM_SETICON, kind as WPARAM, icon as LPARAM);
            }
            let before = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
            LIBRARYS_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(before as _));
            if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
        Some(())
    }

    pub fn set_least_size(&mut self, window: Handle, size: [u32; 2]) -> Option<()> {
        LEAST_SIZE.set(with_frame(window, size)?);
        Some(())
    }

    /// Moves the window's frame to `corner`, and gives its inside this size.
    pub fn place(&self, window: Handle, [x, y]: [i32; 2], size: [u32; 2]) -> Option<()> {
        // SAFETY: the window is ours and open.
        unsafe {
            ShowWindow(window, SW_RESTORE);
            let [width, height] = with_frame(window, size)?;
            (SetWindowPos(window, null_mut(), x, y, width, height, SWP_NOZORDER) != 0).then_some(())
        }
    }

    /// Returns the top left corner of the window's frame.
    pub fn corner(&self, _: Handle) -> Option<[i32; 2]> {
        CORNER.get()
    }

    /// Always `None`, which means that the window library's answer can be used.
    pub fn size(&self, _: Handle) -> Option<[usize; 2]> {
        None
    }

    pub fn is_maximised(&self, window: Handle) -> bool {
        // SAFETY: Windows checks the handle.
        unsafe { IsZoomed(window) != 0 }
    }

    /// Sleeps for at most `longest`, and returns early if the user does anything.
    pub fn wait(&self, longest: Duration) {
        let milliseconds = longest.as_micros().div_ceil(1000) as u32;
        // SAFETY: it is given no handles.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
    }

    /// Always `None`, which means that the window library's answer can be used.
    pub fn has_focus(&self) -> Option<bool> {
        None
    }

    /// Always false: on Windows every character comes with its key, whose release is reported.
    pub fn is_held(&self, _: char) -> bool {
        false
    }
}

fn size_of_rect(rect: RECT) -> [i32; 2] {
    [rect.right - rect.left, rect.bottom - rect.top]
}

fn with_frame(window: HWND, inside: [u32; 2]) -> Option<[i32; 2]> {
    let [mut outer, mut inner] = [RECT::default(); 2];
    // SAFETY: both pointers are to locals.
    let is_known =
        unsafe { GetWindowRect(window, &mut outer) != 0 && GetClientRect(window, &mut inner) != 0 };
    is_known.then(|| {
        [0, 1]
            .map(|axis| inside[axis] as i32 + size_of_rect(outer)[axis] - size_of_rect(inner)[axis])
    })
}

/// Passes on what the window library misses: quick clicks, and Alt.
unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
) -> LRESULT {
    let send =
        |input| INPUTS.with_borrow(|inputs| _ = inputs.as_ref().map(|inputs| inputs.send(input)));
    let place = [long as i16, (long >> 16) as i16].map(f32::from);
    // SAFETY: Windows gives each message the arguments that it documents.
    unsafe {
        match message {
            WM_LBUTTONDOWN => {
                // Capture the mouse, or a release outside the window would be lost.
                SetCapture(window);
                send(Input::Mouse(MouseEvent::Down(place)));
            }
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_CAPTURECHANGED => send(Input::Mouse(MouseEvent::Up)),
            WM_RBUTTONDOWN => send(Input::Mouse(MouseEvent::RightDown(place))),
            WM_KEYDOWN | WM_SYSKEYDOWN => {
                send(Input::Key(KeyEvent::Alt(GetKeyState(VK_MENU.into()) < 0)))
            }
            WM_MOVE if IsIconic(window) == 0 && IsZoomed(window) == 0 => {
                let mut frame = RECT::default();
                if GetWindowRect(window, &mut frame) != 0 {
                    CORNER.set(Some([frame.left, frame.top]));
                }
            }
            WM_GETMINMAXINFO => {
                let [x, y] = LEAST_SIZE.get();
                (*(long as *mut MINMAXINFO)).ptMinTrackSize = POINT { x, y };
            }
            _ => {}
        }
        CallWindowProcW(LIBRARYS_PROCEDURE.get(), window, message, word, long)
    }
}
