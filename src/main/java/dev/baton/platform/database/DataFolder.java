package dev.baton.platform.database;

import dev.baton.core.Bilingual;
import dev.baton.platform.support.CannotStart;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The folder that holds the embedded database and the generated secrets. Only its owner has access. */
@Component
public class DataFolder {

    private final Path root;

    public DataFolder(@Value("${baton.data-dir}") String location) {
        this.root = Path.of(location).toAbsolutePath().normalize();
    }

    /** Returns a path inside the folder, creating the folder on first use. */
    public Path resolve(String name) {
        try {
            keepPrivate(Files.createDirectories(root));
        } catch (IOException e) {
            throw new CannotStart(
                    new Bilingual("无法使用数据目录 %s：%s", "Cannot use the data folder %s: %s").with(root, e),
                    new Bilingual("请将 baton.data-dir 设为当前用户拥有的目录。", "Set baton.data-dir to a folder that you own."));
        }
        return root.resolve(name);
    }

    /** Returns the secret stored in the file of this name. The first call generates it. */
    public String secret(String name, Supplier<String> generator) {
        Path file = resolve(name);
        try {
            if (Files.notExists(file)) {
                // Flushed, then renamed: a power cut leaves the whole secret or none.
                Path draft = Files.createTempFile(root, name, ".new");
                Files.writeString(draft, generator.get() + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Removes all group and other permissions. Does nothing on Windows, where files inherit the parent's access rules.
     */
    static void keepPrivate(Path path) throws IOException {
        var view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (view != null) {
            Set<PosixFilePermission> permissions = view.readAttributes().permissions();
            if (permissions.retainAll(PosixFilePermissions.fromString("rwx------"))) {
                view.setPermissions(permissions);
            }
        }
    }

    @Override
    public String toString() {
        return root.toString();
    }
}
