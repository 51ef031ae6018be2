package gridcli_judge;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Prints the class to run, if there is one. Its arguments are one source's top-level classes, with the
 * one that the file is named for first. It runs none of their code, and must build with JDK 8.
 */
public class FindMain {
    private static String best;
    private static int bestRank = 0;

    public static void main(String[] names) {
        for (String name : names) {
            try {
                // Of several, BOJ would run `Main`, and an editor the file's own class.
                int place = ("." + name).endsWith(".Main") ? 3 : name.equals(names[0]) ? 2 : 1;
                search(Class.forName(name, false, FindMain.class.getClassLoader()), place);
            } catch (ClassNotFoundException error) {
                // In a file that is the body of a class, the others are nested.
            }
        }
        if (best != null) {
            System.out.println("start: " + best);
        }
    }

    private static void search(Class<?> type, int place) {
        int form = form(type);
        if (form > 0 && 4 * form + place > bestRank) {
            best = type.getName();
            bestRank = 4 * form + place;
        }
        for (Class<?> nested : type.getDeclaredClasses()) {
            search(nested, 0);
        }
    }

    /** 2 for the usual `main`, 1 for those that only Java 25 and later can start, and else 0. */
    private static int form(Class<?> type) {
        int form = 0;
        for (Method method : type.getDeclaredMethods()) {
            int modifiers = method.getModifiers();
            boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            if (!method.getName().equals("main") || method.getReturnType() != void.class) {
                continue;
            } else if (takesWords && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)) {
                form = 2;
            } else if ((takesWords || method.getParameterCount() == 0) && !Modifier.isPrivate(modifiers)) {
                form = Math.max(form, 1);
            }
        }
        return form;
    }
}
