package dev.baton.order.photo;

import com.drew.imaging.ImageProcessingException;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Optional;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.filters.Canvas;
import net.coobird.thumbnailator.geometry.Positions;
import net.coobird.thumbnailator.util.BufferedImages;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import net.coobird.thumbnailator.util.exif.Orientation;
import org.springframework.core.io.InputStreamSource;
import org.springframework.stereotype.Component;

/** Turns an upload into a small, upright JPEG. Only its pixels are copied, so its location is dropped. */
@Component
public class PhotoEncoder {

    /** The decoder holds whole rows, so a picture one pixel high could otherwise fill the heap. */
    private static final int MAX_SIDE = 30_000;

    private static final int DECODED_SIDE = 2_400;
    private static final int STORED_SIDE = 1_600;

    PhotoEncoder() {
        // In the jar, ImageIO would not find the library's readers by itself.
        ImageIO.scanForPlugins();
    }

    /** {@code shorterSide} is in pixels, as stored. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Encoded(byte[] jpeg, int shorterSide) {}

    public Encoded encode(InputStreamSource upload) {
        return encode(upload, STORED_SIDE);
    }

    public Encoded encode(InputStreamSource upload, int longestSide) {
        try (InputStream in = upload.getInputStream()) {
            byte[] file = in.readAllBytes();
            PhotoFormat format = PhotoFormat.of(file);
            Optional<Orientation> orientation = format.orientationOf(file);
            BufferedImage image = decode(file, format);
            return asJpeg(
                    fitsAsItIs(image, orientation, longestSide) ? image : upright(image, orientation, longestSide));
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | ImageProcessingException | RuntimeException damaged) {
            // Decoders meet a damaged file with any kind of exception.
            throw Refusal.invalid("file", "已损坏或不完整，请重新上传照片", "is damaged or cut short; send the photo again");
        }
    }

    /** Reads the size from the header first, and then only every n-th pixel. */
    private static BufferedImage decode(byte[] file, PhotoFormat format) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
        try (var stream = new ByteArrayImageInputStream(file)) {
            reader.setInput(stream, true, true);
            int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
            if ((long) reader.getWidth(0) * reader.getHeight(0) > format.maxMegapixels * 1_000_000L
                    || longest > MAX_SIDE) {
                throw Code.TOO_LARGE.because(
                        "%s 照片不能超过 %s 万像素，边长不能超过 %s 像素",
                        "A %s photo must not exceed %4$s megapixels, or %3$s pixels a side",
                        format,
                        format.maxMegapixels * 100,
                        MAX_SIDE,
                        format.maxMegapixels);
            }
            int step = (longest + DECODED_SIDE - 1) / DECODED_SIDE;
            ImageReadParam sparse = reader.getDefaultReadParam();
            sparse.setSourceSubsampling(step, step, 0, 0);
            // For a JPEG that is cut short, the reader only warns and fills the rest with grey. One that lacks only its
            // end marker is whole.
            var warnings = new ArrayList<String>();
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            BufferedImage image = reader.read(0, sparse);
            if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
                throw new IIOException("Cut short");
            }
            return image;
        } finally {
            reader.dispose();
        }
    }

    /** True of what Baton's apps send. Each copy of the pixels that this spares would take megabytes of the heap. */
    private static boolean fitsAsItIs(BufferedImage image, Optional<Orientation> orientation, int longestSide) {
        return image.getType() == BufferedImage.TYPE_3BYTE_BGR
                && orientation.isEmpty()
                && Math.max(image.getWidth(), image.getHeight()) <= longestSide;
    }

    private static BufferedImage upright(BufferedImage image, Optional<Orientation> orientation, int longestSide)
            throws IOException {
        int side = Math.min(longestSide, Math.max(image.getWidth(), image.getHeight()));
        BufferedImage small = Thumbnails.of(image)
                .size(side, side)
                .imageType(BufferedImage.TYPE_INT_ARGB)
                .asBufferedImage();
        // JPEG has no transparency, which would turn black.
        var onWhite = Thumbnails.of(small)
                .scale(1)
                .addFilter(new Canvas(small.getWidth(), small.getHeight(), Positions.CENTER, Color.WHITE));
        orientation.map(ExifFilterUtils::getFilterForOrientation).ifPresent(onWhite::addFilter);
        return BufferedImages.copy(onWhite.asBufferedImage(), BufferedImage.TYPE_3BYTE_BGR);
    }

    private static Encoded asJpeg(BufferedImage image) throws IOException {
        var jpeg = new ByteArrayOutputStream();
        ImageIO.write(image, "jpg", jpeg);
        return new Encoded(jpeg.toByteArray(), Math.min(image.getWidth(), image.getHeight()));
    }
}
