/* Does to cfx.exe what Explorer and the window's frame would. Each command ends with 0 if it worked. */
#include <string.h>
#include <windows.h>

/* Starts a command line in a console of its own, as a double click does, and waits for its end. */
static int start(char *line) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    DWORD status = 1;
    if (CreateProcessA(NULL, line, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &startup, &process)) {
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    }
    return (int)status;
}

/* Wine sends no close event. Windows runs the handlers on a new thread, and then ends the process. */
static int close_console_of(HWND window) {
    DWORD id;
    GetWindowThreadProcessId(window, &id);
    HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
    void *handlers = GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, NULL, 0, handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    if (!handlers || !thread) return 1;
    WaitForSingleObject(thread, 5000);
    TerminateProcess(process, 1);
    return 0;
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, char *line, int show) {
    HWND window = FindWindowA(NULL, "CFX-9850G"), console = FindWindowA("WineConsoleClass", NULL);
    if (strncmp(line, "start ", 6) == 0) return start(line + 6);
    if (strcmp(line, "has-console") == 0) return !console;
    if (!window) return 1;
    if (strcmp(line, "close-console") == 0) return close_console_of(window);
    if (strcmp(line, "minimise") == 0) return !PostMessageA(window, WM_SIZE, SIZE_MINIMIZED, 0);
    if (strcmp(line, "close") == 0) return !PostMessageA(window, WM_CLOSE, 0, 0);
    return 1;
}
