package gridcli_judge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;

/**
 * Runs a program on the files 0.in, 1.in and so on in the current folder, in this one JVM. Each run
 * loads the classes afresh, so that no static field carries over. It leaves N.out if a run ends, and
 * N.crash if its main method throws. It stops at anything else, which a process of its own must show.
 *
 * Its arguments are the folder of classes and the class to run. It must build with JDK 8.
 */
public class RunMany {
    public static void main(String[] arguments) throws Exception {
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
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
            String extension = ".out";
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException error) {
                extension = ".crash";
            }
            // It may have left its work to another thread, or used the real standard streams.
            if (Thread.activeCount() > threads || (output.size() == 0 && extension.equals(".out"))) {
                Runtime.getRuntime().halt(0);
            }
            // A file that is half written when time runs out must not be read.
            File draft = new File("draft");
            Files.write(draft.toPath(), output.toByteArray());
            draft.renameTo(new File(number + extension));
        }
    }
}
