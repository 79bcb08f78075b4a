package dev.baton.platform.database;

import dev.baton.core.Sentence;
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

/** The folder of the embedded database and the generated secrets. Only its owner can look inside. */
@Component
public class DataFolder {

    private final Path root;

    public DataFolder(@Value("${baton.data-dir}") String location) {
        this.root = Path.of(location).toAbsolutePath().normalize();
    }

    /** A path inside the folder, which is created on first use. */
    public Path resolve(String name) {
        try {
            keepPrivate(Files.createDirectories(root));
        } catch (IOException e) {
            throw new CannotStart(
                    new Sentence("无法使用数据目录 %s：%s", "Cannot use the data folder %s: %s").with(root, e),
                    new Sentence("请将 baton.data-dir 设为当前用户拥有的目录。", "Set baton.data-dir to a folder that you own."));
        }
        return root.resolve(name);
    }

    /** The secret kept in the file of this name; the first call generates it. */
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

    /** Takes away what group and others may do. Windows has no such modes and inherits the parent's rules. */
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
