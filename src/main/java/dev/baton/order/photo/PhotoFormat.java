package dev.baton.order.photo;

import com.drew.imaging.FileTypeDetector;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.riff.RiffReader;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import com.drew.metadata.webp.WebpRiffHandler;
import dev.baton.core.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.coobird.thumbnailator.util.exif.Orientation;

/** The formats that phones and WeChat send. A file is told by its content, never by its name. */
enum PhotoFormat {
    /** A phone's "64 MP" is a little more than that. */
    JPEG(65),
    PNG(65),
    /** Its decoder holds the whole picture, where the others skip pixels. */
    WEBP(4);

    final int maxMegapixels;

    PhotoFormat(int maxMegapixels) {
        this.maxMegapixels = maxMegapixels;
    }

    static PhotoFormat of(byte[] file) throws IOException {
        return switch (FileTypeDetector.detectFileType(new ByteArrayInputStream(file))) {
            case Jpeg -> JPEG;
            case Png -> PNG;
            case WebP -> WEBP;
            case Heif ->
                throw Refusal.invalid(
                        "file",
                        "是 HEIC 照片，请上传 JPEG、PNG 或 WebP（iPhone：设置 › 相机 › 格式 › 兼容性最佳）",
                        "is a HEIC photo; send JPEG, PNG or WebP (on an iPhone: Settings › Camera › Formats › Most Compatible)");
            default -> throw Refusal.invalid("file", "须为 JPEG、PNG 或 WebP 照片", "must be a JPEG, PNG or WebP photo");
        };
    }

    /** It reads only the Exif block, and from an array, so that a false length in the file cannot fill the heap. */
    Optional<Orientation> orientationOf(byte[] file) throws IOException, ImageProcessingException {
        var metadata = new Metadata();
        switch (this) {
            case JPEG ->
                JpegMetadataReader.process(metadata, new ByteArrayInputStream(file), List.of(new ExifReader()));
            case PNG -> {
                for (PngChunk exif :
                        new PngChunkReader().extract(new SequentialByteArrayReader(file), Set.of(PngChunkType.eXIf))) {
                    new ExifReader().extract(new ByteArrayReader(exif.getBytes()), metadata);
                }
            }
            case WEBP ->
                new RiffReader().processRiff(new SequentialByteArrayReader(file), new WebpRiffHandler(metadata));
        }
        return Optional.ofNullable(metadata.getFirstDirectoryOfType(ExifIFD0Directory.class))
                .map(exif -> exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
                .map(Orientation::typeOf);
    }
}
