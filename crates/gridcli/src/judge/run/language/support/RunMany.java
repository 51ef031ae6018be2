package gridcli_judge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;

/**
 * Runs a program on the files 0.in, 1.in and so on in the current folder, in this one JVM. Each run
 * loads the classes afresh, so that no static field carries over. It writes a run's output to N.out, and
 * then prints "ended" or "crashed". It stops at anything else, which a process of its own must show.
 *
 * Its arguments are the folder of classes and the class to run. It must build with JDK 8.
 */
public class RunMany {
    public static void main(String[] arguments) throws Exception {
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        PrintStream report = System.out;
        for (int number = 0; new File(number + ".in").exists(); number++) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new BufferedInputStream(new FileInputStream(number + ".in")));
            // Buffered as the real one is. Nothing flushes it at the end, as nothing does at a real exit.
            System.setOut(new PrintStream(new BufferedOutputStream(output), true));
            // With no parent, the loader cannot find the copy that is on this JVM's class path.
            ClassLoader loader = new URLClassLoader(classes, null);
            java.lang.reflect.Method main = loader.loadClass(arguments[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            int threads = Thread.activeCount();
            boolean hasCrashed = false;
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException error) {
                hasCrashed = true;
            }
            // It may have left its work to another thread, or used the real standard streams.
            if (Thread.activeCount() > threads || (output.size() == 0 && !hasCrashed)) {
                Runtime.getRuntime().halt(0);
            }
            Files.write(new File(number + ".out").toPath(), output.toByteArray());
            report.println(hasCrashed ? "crashed" : "ended");
        }
    }
}
