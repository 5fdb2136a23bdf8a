/* deltawing.com, which is what typing "deltawing" in a terminal runs. A terminal does not wait for a program
 * for the desktop, so its prompt would come back amid the output, and the exit status would be lost. It does
 * wait for this, which runs deltawing.exe with the same arguments. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

/* The game hears Ctrl+C too, and saves before it goes. */
static BOOL WINAPI wait_through(DWORD signal) {
    return signal == CTRL_C_EVENT;
}

int main(void) {
    enum { LONGEST_PATH = 32768 };
    WCHAR game[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, game, LONGEST_PATH);
    wmemcpy(game + length - 3, L"exe", 3);

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    UINT code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(wait_through, TRUE);
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) {
        fputs("deltawing: error: cannot start deltawing.exe, which must be beside this program\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    SetConsoleOutputCP(code_page);
    return (int)status;
}
