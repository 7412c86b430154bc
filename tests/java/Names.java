import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Prints the names in each package and class that is given, a line for each. See names.js. */
public class Names {
    public static void main(String[] names) throws Exception {
        for (String name : names) {
            boolean isPackage = name.equals(name.toLowerCase());
            Stream<String> found = isPackage ? classesIn(name) : membersOf(name);
            System.out.println(found.sorted().collect(Collectors.joining(" ")));
        }
    }

    static Stream<String> classesIn(String name) throws Exception {
        String module = name.startsWith("java.awt") ? "java.desktop" : "java.base";
        FileSystem jdk = FileSystems.getFileSystem(URI.create("jrt:/"));
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.list(jdk.getPath("modules", module, name.replace('.', '/')))) {
            for (Path file : files.collect(Collectors.toList())) {
                String simple = file.getFileName().toString().replace(".class", "");
                if (Files.isDirectory(file) || !simple.matches("\\w+")) continue;
                Class<?> type = Class.forName(name + "." + simple, false, null);
                if (Modifier.isPublic(type.getModifiers())) found.add(simple);
            }
        }
        return found.stream();
    }

    static Stream<String> membersOf(String name) throws Exception {
        Class<?> type = Class.forName(name.replace("Map.Entry", "Map$Entry"), false, null);
        Set<String> signatures = new HashSet<>();
        List<String> found = new ArrayList<>();
        for (Method method : type.getMethods()) {
            if (signatures.add(method.getName() + Arrays.toString(method.getParameterTypes())))
                found.add(method.getName() + "/" + arity(method));
        }
        for (Constructor<?> each : type.getConstructors()) found.add("new/" + arity(each));
        for (Field field : type.getFields()) found.add(field.getName() + "/-1");
        for (Class<?> inner : type.getClasses()) found.add(inner.getSimpleName() + "/-1");
        Set<String> everyones = new HashSet<>();
        for (Method method : Object.class.getMethods())
            everyones.add(method.getName() + "/" + arity(method));
        // Object's own are listed once, unless this class has more of that name and arity.
        if (type != Object.class)
            found.removeAll(found.stream()
                    .filter(each -> everyones.contains(each) && Collections.frequency(found, each) == 1)
                    .collect(Collectors.toList()));
        return found.stream();
    }

    static String arity(Executable member) {
        return member.isVarArgs() ? "*" : "" + member.getParameterCount();
    }
}
