// The source of perceptron-lab.com, which a console finds before perceptron-lab.exe. A console does not wait
// for a GUI program, so this launcher starts the .exe, waits for it and returns its exit code.

#include <windows.h>

#include <cstdio>
#include <string>

int main() {
  std::wstring programPath(32'768, L'\0');
  programPath.resize(GetModuleFileNameW(nullptr, programPath.data(), static_cast<DWORD>(programPath.size())));
  programPath.replace(programPath.size() - 3, 3, L"exe");

  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION process{};
  std::wstring commandLine = GetCommandLineW();
  if (!CreateProcessW(programPath.c_str(), commandLine.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                      &startup, &process)) {
    std::fputs("perceptron-lab: perceptron-lab.exe must be in the same directory\n", stderr);
    return 1;
  }
  WaitForSingleObject(process.hProcess, INFINITE);
  DWORD exitCode = 1;
  GetExitCodeProcess(process.hProcess, &exitCode);
  return static_cast<int>(exitCode);
}
