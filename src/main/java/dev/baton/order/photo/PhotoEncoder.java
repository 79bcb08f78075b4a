package dev.baton.order.photo;

import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.filters.Canvas;
import net.coobird.thumbnailator.geometry.Positions;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.springframework.core.io.InputStreamSource;
import org.springframework.stereotype.Component;

/** Turns an upload into a small, upright JPEG. Only its pixels are copied, so its location is dropped. */
@Component
class PhotoEncoder {

    private static final int MAX_MEGAPIXELS = 50;

    /** The decoder holds whole rows, so a picture one pixel high could otherwise fill the heap. */
    private static final int MAX_SIDE = 30_000;

    private static final int DECODED_SIDE = 2_400;
    private static final int STORED_SIDE = 1_600;

    /** One decoding takes up to 50 MB of the heap. */
    private final Semaphore decoding = new Semaphore(2, true);

    /** {@code shorterSide} is in pixels, as stored. */
    @SuppressWarnings("ArrayRecordComponent")
    record Encoded(byte[] jpeg, int shorterSide) {}

    Encoded encode(InputStreamSource file) {
        decoding.acquireUninterruptibly();
        try {
            FileType type = typeOf(file);
            BufferedImage image = decode(file, type);
            return upright(image, type == FileType.Jpeg ? orientationOf(file) : Optional.empty());
        } catch (IOException
                | JpegProcessingException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | java.awt.color.CMMException damaged) {
            throw Refusal.invalid(
                    "file", "已损坏或不完整，请重新上传 JPEG 或 PNG 照片", "is damaged or cut short; send a JPEG or PNG photo again");
        } finally {
            decoding.release();
        }
    }

    private static FileType typeOf(InputStreamSource file) throws IOException {
        try (var in = new BufferedInputStream(file.getInputStream())) {
            FileType type = FileTypeDetector.detectFileType(in);
            if (type == FileType.Heif) {
                throw Refusal.invalid(
                        "file",
                        "是 HEIC 照片，请上传 JPEG 或 PNG（iPhone：设置 › 相机 › 格式 › 兼容性最佳）",
                        "is a HEIC photo; send JPEG or PNG (on an iPhone: Settings › Camera › Formats › Most Compatible)");
            }
            if (type != FileType.Jpeg && type != FileType.Png) {
                throw Refusal.invalid("file", "须为 JPEG 或 PNG 照片", "must be a JPEG or PNG photo");
            }
            return type;
        }
    }

    /** Reads the size from the header first, and then only every n-th pixel. */
    private static BufferedImage decode(InputStreamSource file, FileType type) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(type.getName()).next();
        try (InputStream in = file.getInputStream();
                var stream = new MemoryCacheImageInputStream(in)) {
            reader.setInput(stream, true, true);
            int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_MEGAPIXELS * 1_000_000L || longest > MAX_SIDE) {
                throw Code.TOO_LARGE.because(
                        "照片不能超过 %s 万像素，边长不能超过 %s 像素",
                        "A photo must not exceed %3$s megapixels, or %2$s pixels a side",
                        MAX_MEGAPIXELS * 100,
                        MAX_SIDE,
                        MAX_MEGAPIXELS);
            }
            int step = (longest + DECODED_SIDE - 1) / DECODED_SIDE;
            ImageReadParam sparse = reader.getDefaultReadParam();
            sparse.setSourceSubsampling(step, step, 0, 0);
            // For a JPEG that is cut short, the reader only warns and fills the rest with grey.
            var warnings = new ArrayList<String>();
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            BufferedImage image = reader.read(0, sparse);
            if (warnings.stream().anyMatch(warning -> warning.startsWith("Truncated"))) {
                throw new IIOException("Cut short");
            }
            return image;
        } finally {
            reader.dispose();
        }
    }

    private static Optional<Orientation> orientationOf(InputStreamSource file)
            throws IOException, JpegProcessingException {
        try (InputStream in = file.getInputStream()) {
            return Optional.ofNullable(JpegMetadataReader.readMetadata(in, List.of(new ExifReader()))
                            .getFirstDirectoryOfType(ExifIFD0Directory.class))
                    .map(exif -> exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
                    .map(Orientation::typeOf);
        }
    }

    private static Encoded upright(BufferedImage image, Optional<Orientation> orientation) throws IOException {
        int side = Math.min(STORED_SIDE, Math.max(image.getWidth(), image.getHeight()));
        BufferedImage small = Thumbnails.of(image)
                .size(side, side)
                .imageType(BufferedImage.TYPE_INT_ARGB)
                .asBufferedImage();
        // JPEG has no transparency, which would turn black.
        var onWhite = Thumbnails.of(small)
                .scale(1)
                .addFilter(new Canvas(small.getWidth(), small.getHeight(), Positions.CENTER, Color.WHITE));
        orientation.map(ExifFilterUtils::getFilterForOrientation).ifPresent(onWhite::addFilter);
        var jpeg = new ByteArrayOutputStream();
        onWhite.outputFormat("jpg").outputQuality(0.8).toOutputStream(jpeg);
        return new Encoded(jpeg.toByteArray(), Math.min(small.getWidth(), small.getHeight()));
    }
}
