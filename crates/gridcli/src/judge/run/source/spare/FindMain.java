package gridcli_judge;

import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Prints the class to run, among those compiled into the current folder. Its argument is the source
 * file's stem. It runs none of their code, and must build with JDK 8.
 */
public class FindMain {
    private static String stem;
    private static String best = "";
    private static int bestRank = 0;

    public static void main(String[] arguments) throws Exception {
        stem = arguments[0];
        search(new File("."), "");
        System.out.print(bestRank > 0 ? best : stem);
    }

    private static void search(File folder, String prefix) throws Exception {
        File[] files = folder.listFiles();
        Arrays.sort(files);
        for (File file : files) {
            String name = prefix + file.getName();
            if (file.isDirectory() && !name.equals("gridcli_judge")) {
                search(file, name + ".");
            } else if (name.endsWith(".class")) {
                name = name.substring(0, name.length() - ".class".length());
                int rank = rank(Class.forName(name, false, FindMain.class.getClassLoader()));
                if (rank > bestRank) {
                    best = name;
                    bestRank = rank;
                }
            }
        }
    }

    /** 0 if it cannot be run. Of several, BOJ would run `Main`, and an editor the file's own class. */
    private static int rank(Class<?> type) {
        int form = 0;
        for (Method method : type.getDeclaredMethods()) {
            int modifiers = method.getModifiers();
            boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            if (!method.getName().equals("main") || method.getReturnType() != void.class) {
                continue;
            } else if (takesWords && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)) {
                form = 2;
            } else if ((takesWords || method.getParameterCount() == 0) && !Modifier.isPrivate(modifiers)) {
                // Only Java 25 and later can start these.
                form = Math.max(form, 1);
            }
        }
        String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
        int place = name.equals("Main") ? 3 : name.equals(stem) ? 2 : name.contains("$") ? 0 : 1;
        return form == 0 ? 0 : 4 * form + place;
    }
}
