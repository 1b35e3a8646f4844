// The Python that runs a user's Python, so that its mistakes cost what they would cost a module. It tells the
// supervisor when each turn is over, and after an exception it runs the file again without starting a new process.

/** Begins each line that is from the host, and not from the user's program. */
export const HOST_PREFIX = '\0';

export type HostNews =
  /** The program reads its input through the host, so the end of each turn will be told. */
  | { readonly kind: 'reading' }
  /** It has asked for its next question, and so has printed all that it will about the last. */
  | { readonly kind: 'turnOver' }
  | { readonly kind: 'raised'; readonly trace: string }
  /** It chose to end, as against crashing. */
  | { readonly kind: 'exiting' };

/** For `python -c`, with the file's path as its argument. */
export const PYTHON_HOST = String.raw`
import sys
# A file in the bot's folder must not stand in for a module that the host needs.
sys.path = [folder for folder in sys.path if folder]
import builtins, io, json, os, threading, traceback, types

def tell(kind, **details):
    if not sys.stdout.closed:
        sys.stdout.flush()
    os.write(1, ("\n\0" + json.dumps(dict(details, kind=kind)) + "\n").encode())

class Questions(io.RawIOBase):
    tells_turns = True
    has_read = False
    is_answer_due = False

    def readable(self):
        return True

    def fileno(self):
        # A program that waits on the descriptor, or reads on a thread, does not read when its turn is over.
        self.tells_turns = self.has_read
        return 0

    def readinto(self, buffer):
        is_told = self.tells_turns and threading.current_thread() is threading.main_thread()
        if is_told and not self.has_read:
            self.has_read = True
            tell("reading")
        if self.is_answer_due:
            tell("turnOver")
        data = os.read(0, len(buffer))
        self.is_answer_due = is_told and data.endswith(b"\n")
        buffer[:len(data)] = data
        return len(data)

def read_line(prompt=""):
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")

def run(path):
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    traces = set()
    while True:
        questions = Questions()
        sys.stdin = io.TextIOWrapper(io.BufferedReader(questions), encoding="utf-8")
        program = sys.modules["__main__"] = types.ModuleType("__main__")
        program.__file__ = path
        try:
            exec(code, vars(program))
            sys.exit()
        except SystemExit:
            tell("exiting")
            raise
        except Exception as error:
            if not questions.is_answer_due:
                raise
            trace = "".join(traceback.format_exception(type(error), error, error.__traceback__.tb_next))
            if trace not in traces:
                sys.stderr.write(trace)
            traces.add(trace)
            tell("raised", trace=trace[-8000:])

if os.name == "nt":
    # What the program starts joins this job, which Windows ends when this process ends.
    import ctypes
    kernel = ctypes.windll.kernel32
    job = kernel.CreateJobObjectW(None, None)
    EXTENDED_LIMITS, FLAGS, KILL_ON_CLOSE = 9, 4, 0x2000
    limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
    limits[FLAGS] = KILL_ON_CLOSE
    kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

# The built-in input() would put its prompt in front of the answer.
builtins.input = read_line
host = sys.modules["__main__"]
del sys.argv[0]
sys.path.insert(0, os.path.dirname(os.path.realpath(sys.argv[0])))
run(sys.argv[0])
`;
