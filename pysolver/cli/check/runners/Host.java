package tiltlab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/**
 * Runs a learner's class once for each request, as hosted.py describes. A request names the class,
 * its folder and the run's folder. Each run has a class loader of its own, so static fields start
 * anew. Written for Java 8.
 */
public final class Host {
    private static final long STACK_BYTES = 64L << 20;
    private static final int SHOWN_FRAMES = 8;
    private static final String NOT_THE_PROGRAM = "tiltlab\\..*|.*\\.reflect\\..*|java.lang.Thread";

    /** The program's source has these in place of FileDescriptor's. */
    public static FileDescriptor in, out, err;

    private static File folder;
    private static ThreadGroup threads;
    private static volatile Integer status;

    private static final class Exit extends Error {}

    /** The program's source has this in place of System.exit. */
    public static void exit(int code) {
        if (threads.activeCount() > 1) System.exit(code);
        if (status == null) status = code;
        Watch.finish("end");
        // A real exit runs no catch or finally block, so those must print nothing.
        System.out.flush();
        System.setOut(new PrintStream(new ByteArrayOutputStream()));
        try {
            new FileOutputStream(out).close();
        } catch (IOException alreadyClosed) {
            // As good as closed.
        }
        throw new Exit();
    }

    /** The program's source has this in place of the name of a file that it reads. */
    public static String board() {
        return new File(folder, ".stdin").getPath();
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream replies = System.out;
        threads = new ThreadGroup("program");
        replies.println(0);
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            folder = new File(words[2]);
            status = null;
            Watch.start(folder);
            run(words[0], words[1]);
            Watch.finish("end");
            replies.println(status == null ? 0 : status);
        }
    }

    private static void run(String mainClass, String build)
            throws IOException, InterruptedException {
        URL[] classes = {new File(build).toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes);
                FileInputStream stdin = new FileInputStream(new File(folder, ".stdin"));
                FileOutputStream stdout = new FileOutputStream(new File(folder, ".stdout"), true);
                FileOutputStream stderr = new FileOutputStream(new File(folder, ".stderr"), true)) {
            in = stdin.getFD();
            out = stdout.getFD();
            err = stderr.getFD();
            System.setIn(new BufferedInputStream(stdin));
            System.setOut(new PrintStream(stdout, true, "UTF-8"));
            PrintStream errors = new PrintStream(stderr, true, "UTF-8");
            System.setErr(errors);
            Runnable program = () -> callMain(loader, mainClass, errors);
            new Thread(threads, program, "main", STACK_BYTES).start();
            for (Thread thread; (thread = runningThread()) != null; ) thread.join();
            boolean isUnread = in.valid() && stdin.getChannel().position() == 0;
            if (isUnread) new File(folder, ".unread").createNewFile();
        }
    }

    private static Thread runningThread() {
        Thread[] all = new Thread[threads.activeCount() + 8];
        return Arrays.stream(all, 0, threads.enumerate(all))
                .filter(thread -> !thread.isDaemon())
                .findAny()
                .orElse(null);
    }

    private static void callMain(ClassLoader loader, String mainClass, PrintStream errors) {
        try {
            Method main = Class.forName(mainClass, true, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            crash(wrapped.getCause(), errors);
        } catch (Throwable error) {
            crash(error, errors);
        }
    }

    private static void crash(Throwable error, PrintStream errors) {
        if (status != null) return;
        status = 1;
        errors.println("Exception in thread \"main\" " + error);
        Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().matches(NOT_THE_PROGRAM))
                .limit(SHOWN_FRAMES)
                .forEach(frame -> errors.println("\tat " + frame));
    }
}
