// Qt 6.4 starts a process with clone(CLONE_VM). The thread sanitizer takes that for a fork, and stops
// watching the child's worker, whose state is then also the parent's. All that the parent hands over
// afterwards would look like a race. So in that build, the call goes past the sanitizer.

extern "C" int libraryClone(int (*run)(void*), void* stack, int flags, void* argument, ...) asm("__clone");
extern "C" int unwatchedClone(int (*run)(void*), void* stack, int flags, void* argument,
                              int* descriptor) asm("clone");

int unwatchedClone(int (*run)(void*), void* stack, int flags, void* argument, int* descriptor)
{
    return libraryClone(run, stack, flags, argument, descriptor, nullptr, nullptr);
}
