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

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, char *line, int show) {
    HWND window = FindWindowA(NULL, "CFX-9850G"), console = FindWindowA("WineConsoleClass", NULL);
    if (strncmp(line, "start ", 6) == 0) return start(line + 6);
    if (strcmp(line, "has-console") == 0) return !console;
    if (strcmp(line, "close-console") == 0) return !console || !PostMessageA(console, WM_CLOSE, 0, 0);
    if (!window) return 1;
    if (strcmp(line, "has-icon") == 0) return !SendMessageA(window, WM_GETICON, ICON_BIG, 0);
    if (strcmp(line, "minimise") == 0) return !PostMessageA(window, WM_SIZE, SIZE_MINIMIZED, 0);
    if (strcmp(line, "close") == 0) return !PostMessageA(window, WM_CLOSE, 0, 0);
    return 1;
}
